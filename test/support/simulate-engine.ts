// Simulates a run with the real engine in virtual time and without git: a commit is a set of named changes.
import { createHash } from "node:crypto";
import { applyEntry, foldEvents } from "../../src/engine/fold/fold.ts";
import { getNextSteps } from "../../src/engine/schedule/next.ts";
import { getBaseCommit, getItem } from "../../src/engine/state/state.ts";
import { planTrain } from "../../src/engine/train/plan.ts";
import { renderQuestions } from "../../src/prompts/questions.ts";
import { buildTurnInput } from "../../src/prompts/turn-input.ts";
import { JOURNAL_FORMAT } from "../../src/schema/events.ts";

export const createItemSpec = (id, overrides = {}) => ({
  id: String(id),
  title: `Item ${id}`,
  body: "",
  depends_on: [],
  files: [],
  criteria: [],
  size: "medium",
  risk: "normal",
  ...overrides,
});

/** Returns a generator of numbers in [0, 1) that depend only on `seed`. */
export function createSeededRandom(seed) {
  let drawCount = 0;
  return () => createHash("sha1").update(`${seed} ${drawCount++}`).digest().readUInt32BE() / 2 ** 32;
}

const NO_USAGE = { input: null, output: null, cache_read: null, cache_write: null, usd: null };

/** Returns the result of a successful turn: a finished report, an approval, and so on. */
export function createSuccessResult({ returns, expects }, items = []) {
  const criteria = expects.criteria.map((criterion) => ({ criterion, met: true, evidence: "seen" }));
  return {
    plan: { questions: [], spec: "", items },
    report: { outcome: "done", summary: "Done.", concerns: [] },
    verdict: { verdict: "approve", summary: "Good.", criteria, findings: [] },
    standup: { verdict: "all_done", summary: "All done.", reopen: [] },
    text: "Noted.",
  }[returns];
}

const INTERRUPTED = { failure: { kind: "interrupted", message: "It was called off." } };
const computeSha1 = (text) => createHash("sha1").update(text).digest("hex");
const subtractChanges = (changes, others) => {
  const excluded = new Set(others);
  return changes.filter((change) => !excluded.has(change));
};

/**
 * `script.turn(step, turnInput)` may return `{ value (merged into the success result), failure, ms, usage, edits:
 * false, files, change (its name), handoffMs }`. `script.verify(changes)` and `script.conflicts(own, others)` evaluate
 * lists of changes, which are named `<item>#<lease>`. With `given: false` the designer returns `items`. `start` is
 * merged into the first event, and may be a function that receives `createCommit`.
 */
export function simulateEngine({
  definition,
  items,
  given = true,
  goal = "A goal",
  shared = false,
  script = {},
  start = {},
}) {
  const changesByCommit = new Map();
  // As in git, the same tree committed twice gives two commits.
  const createCommit = (changes) => {
    const sorted = [...new Set(changes)].sort();
    const commit = computeSha1(`commit ${changesByCommit.size}`);
    changesByCommit.set(commit, sorted);
    return { commit, tree: computeSha1(sorted.join()) };
  };
  const getChanges = (commit) => changesByCommit.get(commit);
  const getCommit = (commit) => ({ commit, tree: computeSha1(getChanges(commit).join()) });
  const startedEvent = {
    type: "started",
    format: JOURNAL_FORMAT,
    run: "r1",
    goal,
    spec: "",
    definition,
    shared,
    branch: "main",
  };
  const entries = [{ ...startedEvent, base: createCommit([]), given: given ? { from: "plan", items } : null, at: 0 }];
  Object.assign(entries[0], typeof start === "function" ? start(createCommit) : start);
  const state = foldEvents(entries);
  const item = (id) => getItem(state, String(id));
  const run = {
    state,
    entries,
    now: 0,
    turns: [],
    item,
    record,
    finish,
    loseDriver,
    push,
    merge,
    getChanges,
    createCommit,
  };
  let pending = [];
  let driver = 1;

  function record(event) {
    entries.push({ ...event, at: run.now });
    applyEntry(state, entries.at(-1));
    script.after?.(event, run);
    return recordQuestions();
  }

  function recordQuestions() {
    const [question] = renderQuestions(state, run.now);
    return question ? record(question) : run;
  }

  function simulateTurn(lease, step) {
    const turnInput = buildTurnInput(state, step);
    const response = script.turn?.(step, turnInput, run) ?? {};
    run.turns.push({
      ...step,
      stage: turnInput.stage,
      startedAt: run.now,
      variables: copyVariables(turnInput.variables),
    });
    const defaultResult = createSuccessResult(turnInput, items);
    const value = typeof defaultResult === "string" ? defaultResult : { ...defaultResult, ...response.value };
    const answer = response.failure ? { failure: response.failure } : { result: { returns: turnInput.returns, value } };
    const turned = { type: "turned", lease, usage: response.usage ?? NO_USAGE, answer };
    if (!turnInput.edits || response.edits === false) return [response.ms ?? 1000, turned];
    const changes = [...getChanges(step.commit), response.change ?? `${step.item}#${lease}`];
    if (response.handoffMs !== undefined) {
      changes.push(`${step.item}#early`);
      const head = createCommit([...getChanges(step.commit), `${step.item}#early`]);
      pending.push({ at: run.now + response.handoffMs, event: { type: "handed_off", lease, head, note: "Fixed." } });
    }
    const change = { head: createCommit(changes), files: response.files ?? [`${step.item}.txt`], conflicts: [] };
    return [response.ms ?? 1000, { ...turned, change }];
  }

  const getOwnChanges = ({ code: { head, upstream } }) =>
    head ? subtractChanges(getChanges(head.commit), getChanges(upstream.commit)) : [];
  const hasConflict = (a, b) => script.conflicts?.(subtractChanges(a, b), subtractChanges(b, a));

  function simulateReplay(lease, { item: id, onto }) {
    const { upstream: previousUpstream, files, conflicts: unresolved } = item(id).code;
    const heads = onto.parents.length > 0 ? onto.parents : [getBaseCommit(state, onto.base)];
    for (const [index, a] of script.conflicts ? heads.entries() : []) {
      const b = heads.slice(0, index).find(({ commit }) => hasConflict(getChanges(a.commit), getChanges(commit)));
      if (b) return { type: "clashed", lease, between: [b.id, a.id] };
    }
    const upstreamChanges = heads.flatMap(({ commit }) => getChanges(commit));
    const on = heads.length === 1 ? getCommit(heads[0].commit) : createCommit(upstreamChanges);
    const ownChanges = subtractChanges(getOwnChanges(item(id)), upstreamChanges);
    if (ownChanges.length === 0) return { type: "moved", lease, on, change: { head: on, files: [], conflicts: [] } };
    const conflicts = script.conflicts?.(
      ownChanges,
      subtractChanges(upstreamChanges, getChanges(previousUpstream.commit)),
    )
      ? files
      : unresolved;
    return {
      type: "moved",
      lease,
      on,
      change: { head: createCommit([...upstreamChanges, ...ownChanges]), files, conflicts },
    };
  }

  function simulateAdopt(lease, step) {
    const { head: ours, upstream, files, conflicts } = item(step.item).code;
    const theirs = subtractChanges(getChanges(step.head), getChanges(step.from));
    const head =
      ours.commit === step.from ? getCommit(step.head) : createCommit([...getChanges(ours.commit), ...theirs]);
    return { type: "moved", lease, on: getCommit(upstream.commit), change: { head, files, conflicts } };
  }

  function simulateCombine(lease, { onto, changes }) {
    const results = [];
    let tip = getChanges(onto.commit);
    for (const { from, head } of changes) {
      const ownChanges = subtractChanges(getChanges(head), getChanges(from));
      if (script.conflicts?.(subtractChanges(ownChanges, tip), subtractChanges(tip, getChanges(head))))
        return { type: "combined", lease, results: [...results, null] };
      tip = [...tip, ...subtractChanges(ownChanges, tip)];
      results.push(createCommit(tip));
    }
    return { type: "combined", lease, results };
  }

  function simulateStep(lease, step) {
    if (step.kind === "combine") return [script.gitMs ?? 0, simulateCombine(lease, step)];
    if (step.kind === "turn") return simulateTurn(lease, step);
    if (step.kind === "replay") return [script.gitMs ?? 0, simulateReplay(lease, step)];
    if (step.kind === "adopt") return [script.gitMs ?? 0, simulateAdopt(lease, step)];
    if (step.kind === "verify") {
      const passed = script.verify?.(getChanges(step.commit)) ?? true;
      return [script.verifyMs ?? 0, { type: "verified", lease, passed, output: passed ? "" : "1 test failed" }];
    }
    const conflicting = step.against.filter(({ commit }) => hasConflict(getChanges(step.commit), getChanges(commit)));
    return [script.gitMs ?? 0, { type: "probed", lease, conflicts: conflicting.map(({ id }) => id) }];
  }

  /** Simulates a driver crash. With `deliverLateResults`, the results of its running steps still arrive. */
  function loseDriver(deliverLateResults = false) {
    if (!deliverLateResults) pending = [];
    return record({ type: "left", driver: `player-${driver++}`, lost: true });
  }

  /** Simulates a user's commit to the item's branch. */
  function push(id, change = `person-${id}#${entries.length}`) {
    const from = item(id).code.incoming?.from ?? item(id).delivery.desiredTip.head.commit;
    const { commit } = createCommit([...getChanges(item(id).code.incoming?.head ?? from), change]);
    return record({ type: "pushed", item: String(id), from, head: commit });
  }

  /** Simulates a user's merge of the item's branch into the base. */
  function merge(id, commit = item(id).delivery.desiredTip.head.commit) {
    record({
      type: "base_moved",
      base: createCommit([...getChanges(getBaseCommit(state).commit), ...getChanges(commit)]),
    });
    return record({ type: "merged", item: String(id), head: commit });
  }

  /** Like a driver, aborts each turn whose lease is revoked and keeps its edits. */
  function abortRevokedTurns() {
    const isRevoked = ({ event }) =>
      state.leases[event.lease].revoked && state.leases[event.lease].step.kind === "turn";
    pending = pending.filter((each) => !isRevoked(each) || each.event.type === "turned");
    for (const each of pending.filter(isRevoked)) {
      if (each.at > run.now) Object.assign(each, { at: run.now, event: { ...each.event, answer: INTERRUPTED } });
    }
  }

  /** Runs until no step is left or `shouldStop()` returns true. */
  function finish(shouldStop = () => false) {
    const maxEntries = entries.length + 1000 + 200 * items.length;
    while (!shouldStop()) {
      if (entries.length > maxEntries) throw new Error(`the run did not terminate within ${maxEntries} events`);
      while (planTrain(state).events.length > 0) record(planTrain(state).events[0]);
      for (const step of getNextSteps(state, run.now)) {
        const lease = state.leases.length;
        record({ type: "leased", lease, driver: `player-${driver}`, step });
        const [ms, event] = simulateStep(lease, step);
        pending.push({ at: run.now + ms, event });
      }
      abortRevokedTurns();
      const rateLimitExpiry = Math.min(...[...state.notBefore.values()].filter((at) => at > run.now));
      const nextEvent = pending.sort((a, b) => a.at - b.at)[0]?.at <= rateLimitExpiry ? pending.shift() : undefined;
      if (!nextEvent && rateLimitExpiry === Infinity) break;
      run.now = nextEvent?.at ?? rateLimitExpiry;
      if (nextEvent) record(nextEvent.event);
    }
    return run;
  }

  return recordQuestions();
}

/** Copies the arrays that the engine continues to mutate. */
function copyVariables(variables) {
  return { ...variables, feedback: [...variables.feedback] };
}
