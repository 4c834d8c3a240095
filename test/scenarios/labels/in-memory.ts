// An in-memory repository that runs only wake-ups. No agent runs, so only users' actions end items.
import { expect, onTestFinished } from "vitest";
import { openJournal } from "../../../src/app/journal.ts";
import { prepareRun, startRun } from "../../../src/app/start.ts";
import { wakeRepository } from "../../../src/app/wake.ts";
import { createGitHubClient } from "../../../src/backends/github/api/client.ts";
import { createGitHubBackend } from "../../../src/backends/github/backend.ts";
import { driveRun } from "../../../src/driver/drive.ts";
import { openRegistry } from "../../../src/journal/registry.ts";
import { createCommits } from "../../simulation/commits.ts";
import { createGitHub } from "../../support/github/index.ts";
import { createUser } from "../../support/github/users.ts";
import { createMemoryBranches, createMemoryStore } from "../../support/memory.ts";
import { readWorkflowTemplates } from "../../support/project.ts";

export function createWakeOnlyRepository(actor = "actions", options = {}) {
  const commits = createCommits();
  const clock = { now: Date.now() - 600_000 };
  const github = createGitHub({ git: () => commits, now: () => clock.now, ...options });
  onTestFinished(() => expect(github.violations).toEqual([]));
  const repo = github.addRepo("acme/shop", readWorkflowTemplates());
  const store = createMemoryStore();

  /** Advances the clock by 10 s and creates the context of a new muster process. */
  async function createContext(job: string | null = null) {
    clock.now += 10_000;
    const auth = { token: github.token(repo, actor) };
    const client = createGitHubClient({
      repository: repo.fullName,
      ...github.urls(),
      auth,
      fetch: github.fetch,
      writeGapMs: 0,
    });
    const branches = createMemoryBranches(repo, commits);
    const backend = createGitHubBackend({ client, branches, defaultBranch: "main" });
    const registry = await openRegistry(store);
    const defaults = { signal: new AbortController().signal, pollMs: 60_000, observer: { warn() {} } };
    return {
      client,
      context: { store, registry, branches, backend, job, readFile: async () => null, ...defaults },
    };
  }

  const repository = {
    github,
    repo,
    store,
    clock,
    createContext,
    maya: createUser(repo, "maya", "admin"),
    issue: (number: number) => repo.issues[number - 1],
    labels: (number: number) => repo.issues[number - 1].labels.map(({ name }) => name).sort(),
    /** Returns the body of muster's comment on issue `number`. */
    getStatusComment: (number: number) =>
      repo.issues[number - 1].comments.find(({ body }) => body.startsWith("<!--"))?.body,
    async wake() {
      const { client, context } = await createContext();
      expect((await wakeRepository(context, client)).errors).toEqual([]);
      clock.now += 10_000;
    },
    async startRun(issues: number[]) {
      const { context } = await createContext();
      await driveRun(context, await startRun(context, await prepareRun(context, { issues })), { work: false });
      clock.now += 10_000;
    },
    /** Returns the state of every run, oldest first. */
    async listRuns() {
      const { runs } = (await openRegistry(store)).state;
      return Promise.all([...runs].map(async ([id, { open }]) => ({ ...(await openJournal(store, id)).state, open })));
    },
    async expectIdleWakeUp() {
      const before = [store.pushes, github.writes()];
      await repository.wake();
      expect([store.pushes, github.writes()]).toEqual(before);
    },
  };
  return repository;
}
