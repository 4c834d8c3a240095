import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { runTurn } from "../../src/agents/turn.ts";
import { loadDefinition } from "../../src/definition/load.ts";
import { openRepo } from "../../src/git/repo.ts";
import { createStepConfinement, getStepServices, prepareStepWorktree } from "../../src/steps/context.ts";
import { runVerify } from "../../src/steps/verify.ts";
import { getWorktree } from "../../src/workspace/worktree.ts";
import { createTestTurn } from "../agents/support.ts";
import { createLocalRepo } from "../support/local.ts";

/** Creates a repository and runs steps in one worktree, in this process. `main` is the base. */
export async function createVerifyFixture(settings, files = {}, prepareRepo = (_local) => {}) {
  const local = createLocalRepo({ definition: settings, files });
  prepareRepo(local);
  const repo = await openRepo(local.cwd, local.env);
  const definition = await loadDefinition({
    read: async (path) => (existsSync(join(local.cwd, path)) ? Buffer.from(local.read(`repo/${path}`)) : null),
  });
  const base = local.git("rev-parse", "main");
  const worktree = getWorktree(repo, join(local.top, "slot"));
  const stepContext = {
    worktree,
    definition,
    env: local.env,
    secrets: ["a-secret-value"],
    outputDirectory: join(local.top, "output"),
    signal: new AbortController().signal,
    baseBranch: { name: "main", commit: base },
    changeBase: base,
  };
  return {
    ...local,
    base,
    worktree,
    stepContext,
    verify: (commit = base) => runVerify(stepContext, commit),
    /** Prepares the worktree for a turn, and runs the shell `script` in it, as an agent would. */
    async runTurn(script, commit = base) {
      const prepared = await prepareStepWorktree(stepContext, commit);
      execFileSync("sh", ["-ec", script], { cwd: worktree.files, env: local.env });
      return prepared;
    },
    /** Runs the shell `script` as a confined agent. Returns its output, or the turn's failure. */
    async runAgent(script, commit = base) {
      await prepareStepWorktree(stepContext, commit);
      const run = `(${script}) >.git/output 2>&1; echo '{"result":{}}'`;
      const confinement = { ...createStepConfinement(stepContext), services: getStepServices(definition) };
      const fixture = { root: local.top, confinement };
      const { answer } = await runTurn(createTestTurn(fixture, { agent: { use: "command", run } }).turn);
      return answer.failure ?? local.read("slot/tree/.git/output").trim();
    },
    /** Commits `texts` on top of the base, without moving `main`. */
    createCommit(texts) {
      local.git("checkout", "-q", "--detach", base);
      local.commit(texts);
      const commit = local.git("rev-parse", "HEAD");
      local.git("checkout", "-q", "main");
      return commit;
    },
    countLines: (name) => local.read(name).trimEnd().split("\n").length,
  };
}
