import { redactSecrets } from "../sandbox/secrets.ts";
import type { Definition } from "../schema/definition.ts";
import { excerptOutput, takeOutputEnd } from "../util/excerpt.ts";
import { listRewrittenFiles, readModificationDiff } from "../workspace/rewrites.ts";
import { checkWithBaseHosts } from "./base-hosts.ts";
import { MAX_EXCERPT_LENGTH, prepareStepWorktree, runStepCommand, type StepContext } from "./context.ts";

/** Limits the output of a passing check, and each secondary part of a check's output. */
const SHORT_EXCERPT_LENGTH = 2000;

export interface VerifyResult {
  passed: boolean;
  /** True if the first run failed and the second passed. */
  flaky: boolean;
  /** An excerpt for the journal. */
  output: string;
  /** The whole output of every run. */
  log: string;
}

/** One run of `setup` and `verify`. */
interface CheckRun {
  passed: boolean;
  output: string;
  log: string;
  /** The tracked files that `verify` modified. */
  rewrittenFiles: string[];
}

/** The latest run on a base commit. It explains an item's result, and never replaces a run on the base. */
const baseRuns = new WeakMap<Definition, Omit<CheckRun, "log"> & { commit: string }>();

/** Verifies `commit` as a fresh clone would. With `retry`, runs once more after a failure, on a fresh worktree. */
export async function runVerify(
  stepContext: StepContext,
  commit: string,
  { retry = true } = {},
): Promise<VerifyResult> {
  const { definition, signal, baseBranch } = stepContext;
  const firstRun = await runStrictCheck(stepContext, commit, "verify");
  if (firstRun.passed || signal.aborted) {
    const { passed, output, log } = firstRun;
    return { passed, flaky: false, output: takeOutputEnd(output, SHORT_EXCERPT_LENGTH), log };
  }
  if (!retry)
    return {
      passed: false,
      flaky: false,
      output: excerptOutput(firstRun.output, MAX_EXCERPT_LENGTH),
      log: firstRun.log,
    };
  const secondRun = await runStrictCheck(stepContext, commit, "retry");
  const logs = [`[first run]\n${firstRun.log}`, `[second run]\n${secondRun.log}`];
  const createResult = (...parts: string[]): VerifyResult => ({
    passed: secondRun.passed,
    flaky: secondRun.passed,
    output: parts.filter(Boolean).join("\n\n"),
    log: logs.join("\n\n"),
  });
  if (secondRun.passed) {
    return createResult(
      `[the first run failed]\n${excerptOutput(firstRun.output, SHORT_EXCERPT_LENGTH)}`,
      `[the second run passed]\n${takeOutputEnd(secondRun.output, SHORT_EXCERPT_LENGTH)}`,
    );
  }
  const mayBaseFail = !definition.verify_base && commit !== baseBranch.commit && !signal.aborted;
  const baseRun = mayBaseFail ? await getBaseRun(stepContext) : null;
  if (!baseRun || baseRun.passed) return createResult(excerptOutput(secondRun.output, MAX_EXCERPT_LENGTH));
  const heading = `[the check already fails on the base, ${baseBranch.name}, without this change]`;
  logs.push(`${heading}\n${baseRun.output}`);
  const baseFailure = `${heading}\n${excerptOutput(baseRun.output, SHORT_EXCERPT_LENGTH)}`;
  return createResult(excerptOutput(secondRun.output, MAX_EXCERPT_LENGTH - baseFailure.length - 2), baseFailure);
}

/** Like `runCheck`, but also fails if `verify` modifies a tracked file that it does not modify on the base. */
async function runStrictCheck(
  stepContext: StepContext,
  commit: string,
  purpose: "verify" | "retry",
): Promise<CheckRun> {
  const { worktree, baseBranch, secrets, signal } = stepContext;
  const run = await runCheck(stepContext, commit, purpose);
  if (!run.passed || commit === baseBranch.commit || signal.aborted) return run;
  const knownFiles = findBaseRun(stepContext)?.rewrittenFiles ?? [];
  const candidates = run.rewrittenFiles.filter((path) => !knownFiles.includes(path));
  if (candidates.length === 0) return run;
  // The diff is read first, because a run on the base resets the worktree.
  const diff = await readModificationDiff(worktree, candidates);
  const { rewrittenFiles: baseFiles } = await getBaseRun(stepContext);
  const paths = candidates.filter((path) => !baseFiles.includes(path));
  if (paths.length === 0) return run;
  const fileList = `${paths.slice(0, 10).join(", ")}${paths.length > 10 ? ` and ${paths.length - 10} more` : ""}`;
  const reason = `error: the command exited with code 0, but modified tracked files that it does not modify on the base: ${fileList}. The commit must contain them as the command leaves them. Its changes:`;
  const failure = redactSecrets(`${reason}\n${diff}`, secrets);
  return { ...run, passed: false, output: failure, log: `${run.log}\n${failure}` };
}

function runCheck(stepContext: StepContext, commit: string, purpose: "verify" | "retry"): Promise<CheckRun> {
  return checkWithBaseHosts(stepContext, commit, (context) => runSetupAndVerify(context, commit, purpose));
}

async function runSetupAndVerify(
  stepContext: StepContext,
  commit: string,
  purpose: "verify" | "retry",
): Promise<CheckRun> {
  const { definition, worktree, baseBranch, signal } = stepContext;
  const prepared = await prepareStepWorktree(stepContext, commit, purpose);
  const { passed, output } =
    prepared.failure === null
      ? await runStepCommand(stepContext, definition.verify ?? ":", prepared.missingSubmodules)
      : { passed: false, output: prepared.failure };
  const rewrittenFiles = await listRewrittenFiles(worktree, prepared.modifiedBySetup);
  if (commit === baseBranch.commit && !signal.aborted)
    baseRuns.set(definition, { commit, passed, output, rewrittenFiles });
  const setupOutput = prepared.setupResult?.output;
  const log = setupOutput
    ? `[setup]\n${setupOutput}${prepared.failure === null ? `\n[verify]\n${output}` : ""}`
    : output;
  return { passed, output, log, rewrittenFiles };
}

function findBaseRun({ definition, baseBranch }: StepContext): Omit<CheckRun, "log"> | null {
  const run = baseRuns.get(definition);
  return run?.commit === baseBranch.commit ? run : null;
}

async function getBaseRun(stepContext: StepContext): Promise<Omit<CheckRun, "log">> {
  const { commit } = stepContext.baseBranch;
  return findBaseRun(stepContext) ?? runCheck({ ...stepContext, changeBase: commit }, commit, "verify");
}
