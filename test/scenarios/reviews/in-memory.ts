// An in-memory run of accepted, independent items, for sizes and edge cases that are too slow to test through the
// action.
import { expect, onTestFinished } from "vitest";
import { createJournal } from "../../../src/app/journal.ts";
import { createGitHubClient } from "../../../src/backends/github/api/client.ts";
import { createGitHubBackend } from "../../../src/backends/github/backend.ts";
import { landPulls } from "../../../src/backends/github/pulls/land.ts";
import { pollPulls } from "../../../src/backends/github/pulls/poll.ts";
import { createPullReconciler } from "../../../src/backends/github/pulls/sync.ts";
import { reconcileUnmanagedPulls } from "../../../src/backends/github/pulls/unmanaged.ts";
import { isResourceSynced, syncResource } from "../../../src/backends/reconciler.ts";
import { loadDefinition } from "../../../src/definition/load.ts";
import { openRegistry } from "../../../src/journal/registry.ts";
import { formatLandingResult } from "../../../src/report/landing.ts";
import { JOURNAL_FORMAT } from "../../../src/schema/events.ts";
import { createCommits } from "../../simulation/commits.ts";
import { createGitHub } from "../../support/github/index.ts";
import { createUser } from "../../support/github/users.ts";
import { createMemoryBranches, createMemoryStore } from "../../support/memory.ts";
import { createItemSpec, simulateEngine } from "../../support/simulate-engine.ts";

export async function createAcceptedRun(
  itemCount: number,
  { settings = {}, files = {}, limits = {}, validate = true } = {},
) {
  const commits = createCommits();
  const github = createGitHub({ git: () => commits, validate });
  onTestFinished(() => expect(github.violations).toEqual([]));
  const repo = github.addRepo("acme/shop", { "README.md": "A shop.\n", ...files }, settings);
  const base = repo.refs.get("refs/heads/main");
  const defaults = await loadDefinition({ read: async () => null });
  const definition = { ...defaults, limits: { ...defaults.limits, ...limits } };
  const simulated = simulateEngine({
    definition,
    items: Array.from({ length: itemCount }, (_, index) => createItemSpec(index + 1)),
    shared: true,
  }).finish();
  const commitMap = new Map([[simulated.state.started.base.commit, base]]);
  for (const {
    id,
    code: { head },
  } of simulated.state.order)
    commitMap.set(
      head.commit,
      commits.commitTree(commits.writeTree(base, { [`${id}.txt`]: `${id}\n` }), [base], "muster", id),
    );
  const entries = JSON.parse(JSON.stringify(simulated.entries), (_, value) => commitMap.get(value) ?? value);

  const store = createMemoryStore();
  const branches = createMemoryBranches(repo, commits);
  const journal = createJournal(store, "r1");
  await journal.append(...entries.map(({ at: index, ...event }) => event));
  const registry = await openRegistry(store);
  await registry.append({ type: "opened", format: JOURNAL_FORMAT, run: "r1", issues: [] });

  /** Creates a muster process with the token of `actor`: "actions", "app" or a user's login. */
  function connectAs(actor = "actions", permissions = undefined) {
    const auth = { token: github.token(repo, actor, permissions) };
    const baseClient = createGitHubClient({
      repository: repo.fullName,
      ...github.urls(),
      auth,
      fetch: github.fetch,
      writeGapMs: 0,
    });
    const client = { ...baseClient, isApp: actor === "app" };
    const context = { client, branches, registry, definition: async () => definition, open: async () => journal };
    return {
      context,
      land: async () =>
        (await landPulls(client, branches, journal)).map((result) => formatLandingResult(journal.state, result)),
      /** Like `wake`, but also creates, polls and updates the run's issues. */
      async wakeWithIssues() {
        const backend = createGitHubBackend({ client, branches, defaultBranch: "main" });
        await backend.pollEvents(journal);
        while (!backend.isSynced(journal.state)) await backend.syncState(journal, new AbortController().signal);
      },
      async wake() {
        await reconcileUnmanagedPulls(context);
        await pollPulls(client, branches, journal);
        await syncResource(createPullReconciler(client, branches), journal, new AbortController().signal);
        expect(isResourceSynced(createPullReconciler(client, branches), journal.state)).toBe(true);
      },
    };
  }
  return {
    github,
    repo,
    store,
    journal,
    connectAs,
    enableAutoMerge: () => journal.append({ type: "configured", definition: { ...definition, merge: "auto" } }),
    /** Returns, for each pull request, "merged" or the "Not merged yet" reason in its body. */
    getMergeNotes: () =>
      repo.issues.map(({ body, pull }) => (pull?.merged ? "merged" : /Not merged yet:\*\* (.*)/.exec(body)?.[1])),
    maya: createUser(repo, "maya", "admin"),
    getItem: (id) => journal.state.items.get(String(id)),
  };
}
