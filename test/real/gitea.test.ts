// Tests the pushes, retargeting and squash merges of a diamond dependency graph against a third-party server.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { openContext } from "../../src/app/context.ts";
import { prepareRun, startRun } from "../../src/app/start.ts";
import { createGitHubClient } from "../../src/backends/github/api/client.ts";
import { pollPulls } from "../../src/backends/github/pulls/poll.ts";
import { createPullReconciler } from "../../src/backends/github/pulls/sync.ts";
import { isResourceSynced, syncResource } from "../../src/backends/reconciler.ts";
import { driveRun } from "../../src/driver/drive.ts";
import { createGiteaBridge, isDraft } from "./gitea-bridge.ts";
import { startGitea } from "./gitea-server.ts";

const REPOSITORY = "dev/diamond";
const PLAN =
  "## Item 1: Top\n## Item 2 (depends_on: 1): Left\n## Item 3 (depends_on: 1): Right\n## Item 4 (depends_on: 2, 3): Bottom\n";

// Items 1, 2 and 4 append to one file, so that a child that still contained its parent's commits would conflict with
// the squash.
const AGENT_SCRIPT = `
const fs = require("node:fs");
const { returns, item } = JSON.parse(fs.readFileSync(0, "utf8"));
if (returns === "report") fs.appendFileSync(item.id === "3" ? "right.txt" : "list.txt", "item " + item.id + "\\n");
const report = { outcome: "done", summary: "Added.", concerns: [] };
const verdict = { verdict: "approve", summary: "Good.", criteria: [], findings: [] };
console.log(JSON.stringify({ result: returns === "report" ? report : verdict }));
`;

async function seedRepository(directory: string, gitea) {
  await gitea.api("POST", "/user/repos", { name: "diamond", default_branch: "main" });
  const definition =
    "agents: { default: { use: command, run: node agent.cjs } }\nverify: test -f list.txt\nverify_base: false\nsandbox: off\n";
  mkdirSync(join(directory, ".github"), { recursive: true });
  for (const [path, text] of Object.entries({
    ".github/muster.yml": definition,
    "plan.md": PLAN,
    "agent.cjs": AGENT_SCRIPT,
  }))
    writeFileSync(join(directory, path), text);
  const git = (...args) =>
    execa("git", ["-c", "user.name=dev", "-c", "user.email=dev@example.test", ...args], { cwd: directory });
  await git("init", "-b", "main");
  await git("add", ".");
  await git("commit", "-m", "Start");
  await git("push", `${gitea.url.replace("//", `//dev:${gitea.token}@`)}/${REPOSITORY}.git`, "main");
}

function createGiteaContext(directory: string, gitea) {
  const connection = { repository: REPOSITORY, serverUrl: gitea.url, auth: { token: gitea.token }, writeGapMs: 0 };
  const client = createGitHubClient({ ...connection, fetch: createGiteaBridge(gitea, REPOSITORY) });
  const env = { PATH: process.env.PATH, HOME: directory };
  const remote = { url: client.gitUrl, token: client.getToken };
  return openContext({
    repo: { gitDir: join(directory, ".git"), checkout: directory, objectFormat: "sha1", env, remote },
    env,
    outputDir: join(directory, ".git", "output"),
    signal: new AbortController().signal,
    observer: { warn: () => {} },
    job: null,
    pollMs: 30_000,
    fromCheckout: false,
    createBackend: ({ branches }) => ({
      shared: true,
      getDefaultBranch: async () => "main",
      pollEvents: (journal) => pollPulls(client, branches, journal),
      isPollComplete: () => true,
      isSynced: (state) => isResourceSynced(createPullReconciler(client, branches), state),
      syncState: (journal, signal) => syncResource(createPullReconciler(client, branches), journal, signal),
    }),
  });
}

test.each([
  { retargets: true, deletion: "retargets" },
  { retargets: false, deletion: "closes" },
])(
  "a diamond is squashed into the base once, where deleting a parent $deletion its children",
  async ({ retargets }) => {
    const gitea = await startGitea({ retargets });
    const directory = mkdtempSync(join(tmpdir(), "muster-diamond-"));
    onTestFinished(async () => {
      await gitea.stop();
      rmSync(directory, { recursive: true, force: true });
    });
    await seedRepository(directory, gitea);
    const context = await createGiteaContext(directory, gitea);
    const journal = await startRun(context, await prepareRun(context, { plan: "plan.md" }));
    const getData = async (path) => (await gitea.api("GET", `/repos/${REPOSITORY}${path}`)).data;
    const getPullNumber = (id) => journal.state.items.get(id).delivery.pull;
    // Gitea processes a push, and closes or retargets pull requests, asynchronously.
    const waitForAssertion = (assertion) => vi.waitFor(assertion, { timeout: 60_000, interval: 300 });

    const expectPull = (id, base, draft) =>
      waitForAssertion(async () => {
        const pull = await getData(`/pulls/${getPullNumber(id)}`);
        const added = (await getData(`/pulls/${pull.number}.diff`)).match(/^[+-]item.*/gm);
        const { state } = await getData(`/commits/${pull.head.sha}/status`);
        expect([pull.state, pull.base.ref, isDraft(pull), added, state]).toEqual([
          "open",
          expect.stringMatching(base),
          draft,
          [`+item ${id}`],
          "success",
        ]);
      });

    async function squashMerge(id) {
      const { number, head } = await getData(`/pulls/${getPullNumber(id)}`);
      const mergeOptions = { Do: "squash", head_commit_id: head.sha, delete_branch_after_merge: true };
      await waitForAssertion(async () =>
        expect(await gitea.api("POST", `/repos/${REPOSITORY}/pulls/${number}/merge`, mergeOptions)).toMatchObject({
          status: 200,
        }),
      );
      await waitForAssertion(async () =>
        expect((await getData("/pulls?state=open")).map(({ base }) => base.ref)).not.toContain(head.ref),
      );
      await driveRun(context, journal, { work: true });
    }

    await driveRun(context, journal, { work: true });
    await expectPull("1", /^main$/, false);
    await expectPull("2", /\/1-top$/, true);
    await expectPull("3", /\/1-top$/, true);
    await expectPull("4", /\/4-bottom\.base$/, true);

    await squashMerge("1");
    await expectPull("2", /^main$/, false);
    await expectPull("3", /^main$/, false);
    await expectPull("4", /\/4-bottom\.base$/, true);
    await squashMerge("3");
    await expectPull("4", /\/2-left$/, true);
    await squashMerge("2");
    await expectPull("4", /^main$/, false);
    await squashMerge("4");

    expect([await getData("/raw/list.txt"), await getData("/raw/right.txt")]).toEqual([
      "item 1\nitem 2\nitem 4\n",
      "item 3\n",
    ]);
    await waitForAssertion(async () => expect((await getData("/branches")).map(({ name }) => name)).toEqual(["main"]));
    expect(await getData("/pulls?state=all")).toHaveLength(retargets ? 4 : 7);
    expect(journal.state.order.map(({ progress }) => progress.end)).toEqual(Array(4).fill("merged"));
    expect(journal.state.leases.filter(({ step }) => step.kind === "turn")).toHaveLength(8);
  },
);
