// The step executor: scripted agents and a scripted `verify`, with the real replay, adopt and probe steps.

import { getItem } from "../../src/engine/state/state.ts";
import { buildTurnInput } from "../../src/prompts/turn-input.ts";
import { createBoardTools } from "../../src/steps/board.ts";
import { combineChanges } from "../../src/steps/combine.ts";
import { getTurnStart } from "../../src/steps/edits.ts";
import { mergeUserCommits, probeConflicts, replayItem } from "../../src/steps/replay.ts";
import type { StepExecutor } from "../../src/steps/step-executor.ts";
import { validateAnswer } from "../../src/steps/turn.ts";
import { createSuccessResult } from "../support/simulate-engine.ts";
import { CONFLICT_MARKER, joinWithNewlines, splitNonEmptyLines } from "./commits.ts";
import type { Job } from "./jobs.ts";
import { SECOND } from "./time.ts";
import { isBrokenPath, listSemanticRepairs, SEMANTIC_PREFIXES, simulateVerify } from "./verify.ts";
import type { World } from "./world.ts";

function createRejection({ random }: World, { returns, expects }) {
  if (returns === "standup")
    return { verdict: "more_work", reopen: [{ id: random.pick(expects.itemIds), note: "Again." }] };
  return {
    verdict: "changes_requested",
    findings: [{ file: null, line: null, severity: "blocking", message: "Not yet." }],
  };
}

/** `isValid` is true for the default result, so that an approval in it counts as a real approval. */
function generateAnswer(world: World, turnInput) {
  const { shouldInjectFault, random } = world;
  if (shouldInjectFault("an agent times out")) return { failure: { kind: "timeout", message: "it took too long" } };
  if (shouldInjectFault("an agent crashes")) return { failure: { kind: "crash", message: "it exited with 1" } };
  if (shouldInjectFault("an agent is rate-limited"))
    return { failure: { kind: "rate_limit", message: "429", retry_after_ms: 20 * SECOND } };
  const defaultResult = createSuccessResult(turnInput, world.scenario.items);
  if (shouldInjectFault("an agent returns rubbish")) {
    const contradiction = { ...defaultResult, findings: createRejection(world, { returns: "verdict" }).findings };
    return { value: random.pick([null, "LGTM", {}, { verdict: "approve" }, contradiction]) };
  }
  const isReview = turnInput.returns === "verdict" || turnInput.returns === "standup";
  if (isReview && shouldInjectFault("a reviewer objects"))
    return { value: { ...defaultResult, ...createRejection(world, turnInput) } };
  if (turnInput.returns === "report" && shouldInjectFault("an agent asks"))
    return { value: { ...defaultResult, outcome: "needs_context" } };
  return { value: defaultResult, isValid: true };
}

export function createSimulatedExecutor(world: World, job: Job): StepExecutor {
  const { commits, random, shouldInjectFault } = world;
  const repo = { gitDir: job.name, env: { clone: job.clone } };

  /** Appends `line` to a file. If `isComplete`, also removes conflict markers and the files that fail `verify`. */
  function editFiles(step, line: string, isComplete: boolean): string {
    const before = commits.getFiles(step.commit);
    const files = {};
    for (const [path, text] of isComplete ? Object.entries(before) : []) {
      if (isBrokenPath(path)) files[path] = null;
      else if (text.includes(CONFLICT_MARKER))
        files[path] = joinWithNewlines(splitNonEmptyLines(text).filter((fileLine) => fileLine !== CONFLICT_MARKER));
    }
    const path = shouldInjectFault("a change touches a shared file") ? "shared.txt" : `${step.item}.txt`;
    for (const repaired of isComplete ? listSemanticRepairs(Object.keys(before), step.item) : [])
      files[repaired] = null;
    if (step.purpose === "work" && step.attempt === 1 && shouldInjectFault("a change is incompatible with others"))
      files[random.pick(SEMANTIC_PREFIXES) + step.item] = "changed\n";
    if (shouldInjectFault("a change fails verify")) files[`broken-${step.item}`] = "broken\n";
    return commits.writeTree(step.commit, { ...files, [path]: `${files[path] ?? before[path] ?? ""}${line}\n` });
  }

  function commitTree(start, tree: string) {
    const parent = start.conflicts.length > 0 ? commits.commit(start.commit).parents[0] : start.commit;
    const sha = commits.commitTree(tree, [parent], "muster", start.subject);
    job.clone.take(sha);
    return commits.at(sha);
  }

  async function runTurn(journal, lease: number, step, signal: AbortSignal) {
    const { state } = journal;
    const owner = `${state.started.run}/${step.item}`;
    const name = `${state.started.run} ${lease}`;
    if (world.turns.has(name)) world.fail("no turn runs again", `step ${lease} was performed twice`);
    const turn = { job };
    const startedAt = Date.now();
    world.turns.set(name, turn);
    const turnInput = buildTurnInput(state, step);
    const start = getTurnStart(state, lease, step);
    const response = generateAnswer(world, turnInput);
    const line = `${owner} turn ${lease}`;
    const hasEdits =
      turnInput.edits && (response.failure ? random.maybe(0.5) : !shouldInjectFault("an agent changes nothing"));
    const tree = hasEdits ? editFiles(step, line, !response.failure) : start.tree;
    if (hasEdits && turnInput.variables.can_hand_off && start.conflicts.length === 0 && random.maybe(0.7)) {
      await job.wait(random.between(1, 10) * SECOND, signal);
      await createBoardTools(journal, lease, step, async () => commitTree(start, tree))
        .handoff("Fixed.")
        .catch(() => {});
    }
    await job.wait(random.between(3 * SECOND, 50 * SECOND), signal);

    const failure = signal.aborted ? { kind: "interrupted", message: "it was stopped" } : response.failure;
    const answer = failure ? { failure } : validateAnswer(state, turnInput, response.value);
    if (!failure && response.isValid && turnInput.returns === "verdict")
      world.approvals.push({
        by: state.started.subject ? null : owner,
        pull: state.started.subject?.pull,
        lines: commits.getLines(step.commit),
        startedAt,
      });
    const usage = {
      input: random.between(1, 9999),
      output: random.between(1, 999),
      cache_read: 0,
      cache_write: 0,
      usd: 0.01,
    };
    Object.assign(turn, { usage, line: hasEdits ? line : undefined });
    if (!turnInput.edits || (tree === start.tree && start.conflicts.length === 0))
      return { type: "turned", lease, usage, answer };
    const conflicts = start.conflicts.filter((path) => commits.read(tree, path)?.includes(CONFLICT_MARKER));
    const change = {
      head: commitTree(start, tree),
      files: commits.listChangedPaths(start.upstreamTree, tree),
      conflicts,
    };
    return { type: "turned", lease, usage, answer, change };
  }

  return {
    check: async () => {},
    saveUnrecordedEdits: async () => null,
    async perform(journal, lease, signal) {
      const { state } = journal;
      const { step } = state.leases[lease];
      if (step.commit && !job.clone.has(step.commit)) throw new Error(`git checkout failed: bad object ${step.commit}`);
      if (step.kind === "turn") return runTurn(journal, lease, step, signal);
      if (step.kind === "verify") {
        await job.wait(random.between(1, 10) * SECOND, signal);
        if (signal.aborted) return null;
        return { type: "verified", lease, ...simulateVerify(world, step) };
      }
      const performGitStep = { replay: replayItem, adopt: mergeUserCommits }[step.kind];
      const result = await (performGitStep
        ? performGitStep(repo, state, getItem(state, step.item), lease, step)
        : { probe: probeConflicts, combine: combineChanges }[step.kind](repo, lease, step));
      await job.wait(random.between(50, 1500));
      return result;
    },
  };
}
