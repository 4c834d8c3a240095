// Runs the steps that make commits in-process, on a real temporary repository.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { resolveCommit } from "../../src/git/commits.ts";
import { commitEdits } from "../../src/steps/edits.ts";
import { createVerifyFixture } from "./support.ts";

const IDENTITY = "git config user.name Dev; git config user.email dev@example.test";

/** Creates a repository, runs the shell code `preparation` in it, and commits the result. */
export async function createCommitFixture(preparation: string, settings = {}) {
  const runIn = ({ cwd, env }, script: string) =>
    execFileSync("sh", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  const fixture = await createVerifyFixture(settings, {}, (local) =>
    runIn(local, `${IDENTITY}\n${preparation}\ngit add -A; git commit -qm Prepare --allow-empty`),
  );
  const { repo } = fixture.worktree;
  return {
    git: fixture.git,
    repo,
    patchFile: join(fixture.stepContext.outputDirectory, "patches", "turn.patch"),
    runShell: (script: string) => runIn(fixture, script),
    /** Runs the shell code `script` as a worker's turn on `from`, and commits its edits. */
    async runTurn(script: string, { from = "main", conflicts = [] } = {}) {
      const { commit, tree } = await resolveCommit(repo, from);
      const { isSetupOutput } = await fixture.runTurn(script, commit);
      const start = { commit, tree, upstreamTree: tree, conflicts, subject: "Title", fileName: "turn" };
      return commitEdits(fixture.stepContext, start, isSetupOutput, "Summary.");
    },
  };
}
