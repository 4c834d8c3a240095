// Fuzzes one seeded run with random agent failures, check failures, conflicts and user actions, and asserts its
// invariants.
import assert from "node:assert/strict";
import { foldEvents } from "../../src/engine/fold/fold.ts";
import { getDesiredBranches, getPullPlan } from "../../src/engine/landing/branches.ts";
import { hasFailed } from "../../src/engine/state/item.ts";
import { getBaseCommit, ROOT_ITEM_ID } from "../../src/engine/state/state.ts";
import { getAttention, getRunState } from "../../src/engine/view/attention.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { createItemSpec, createSeededRandom, simulateEngine } from "../support/simulate-engine.ts";
import { createFinding, listItemsInCommit, loadTestDefinition } from "./support.ts";

const definitionCache = new Map();
// Nested loops, two reviewers, an adviser, a check that only warns, and a worker for the whole run.
const CUSTOM_WORKFLOW = `stages:
  - { id: seed, kind: board_seed }
  - id: items
    kind: parallel_group
    max_concurrency: 2
    body:
      - { id: advise, kind: agent_turn, role: adviser, save_as: advice }
      - id: attempt_loop
        kind: loop
        max_iterations: 2
        body:
          - id: build_loop
            kind: loop
            max_iterations: 2
            body:
              - { id: work, kind: agent_turn, role: worker, returns: report }
              - { id: check, kind: verify, verdict: { pass: { action: break } } }
          - id: audit
            kind: agent_turn
            role: auditor
            returns: verdict
            verdict: { approve: { action: continue }, changes_requested: { action: retry }, questions_blocking: { action: stop } }
          - { id: review, kind: agent_turn, role: reviewer, returns: verdict }
  - id: polish_loop
    kind: loop
    max_iterations: 2
    body:
      - { id: polish, kind: agent_turn, role: worker, returns: report }
      - { id: check, kind: verify }
      - { id: review, kind: agent_turn, role: reviewer, returns: verdict }
  - { id: open, kind: pull_request }`;
const WORKFLOWS = [
  CUSTOM_WORKFLOW,
  ..."wave wave team team swarm dev pair".split(" ").map((name) => `extends: ${name}`),
];
const getChangeOwner = (change) => change.split("#")[0].replace("person-", "");
const START_WHEN_VALUES = ["accepted", "verified", "handoff"];
const FAILURE_KINDS = ["invalid", "crash", "timeout", "rate_limit", "interrupted", "withheld", "setup"];

export async function runEngineFuzz(seed, onEvent = () => {}) {
  const random = createSeededRandom(seed);
  const randomBoolean = (probability) => random() < probability;
  const pickRandom = (list) => list[Math.floor(random() * list.length)];
  const yaml = `${pickRandom(WORKFLOWS)}
start_when: ${pickRandom(START_WHEN_VALUES)}
limits: { concurrency: ${pickRandom([1, 4])} }
${pickRandom(["verify: t", "verify: t", ""])}`;
  if (!definitionCache.has(yaml)) definitionCache.set(yaml, await loadTestDefinition(yaml));
  const definition = definitionCache.get(yaml);
  const ids = Array.from({ length: 1 + Math.floor(random() * 7) }, (_, index) => String(index + 1));
  const items = ids.map((id, index) =>
    createItemSpec(id, {
      depends_on: ids.slice(0, index).filter(() => randomBoolean(0.35)),
      files: randomBoolean(0.15) ? ["x"] : [],
    }),
  );
  const overlappingIds = ids.filter(() => randomBoolean(0.25));
  const conflictingChanges = new Set();
  const failingChanges = new Map();
  const faultRate = pickRandom([0, 0.15, 0.4]);
  let remainingActions = pickRandom([0, 3, 8]);
  let faultsDisabled = false;
  const approvals = [];
  const pushes = [];

  function turn(step, turnInput) {
    const change = `${step.item}#${run.state.leases.length}`;
    const response = { ms: 1 + Math.floor(random() * 1000), change };
    if (turnInput.edits && randomBoolean(0.5)) response.handoffMs = Math.floor(response.ms / 3);
    if (overlappingIds.includes(step.item)) response.files = ["shared"];
    if (overlappingIds.includes(step.item) && !faultsDisabled && step.purpose === "work")
      conflictingChanges.add(change);
    if (faultsDisabled || !randomBoolean(faultRate)) return response;
    if (randomBoolean(0.3))
      return {
        ...response,
        failure: { kind: pickRandom(FAILURE_KINDS), message: "It failed." },
        edits: randomBoolean(0.5),
      };
    if (turnInput.edits && randomBoolean(0.5)) failingChanges.set(change, randomBoolean(0.5) ? null : pickRandom(ids));
    else if (turnInput.edits)
      return { ...response, ...pickRandom([{ edits: false }, { value: { outcome: "blocked" } }]) };
    if (turnInput.returns === "standup")
      return { ...response, value: { verdict: "more_work", reopen: [{ id: pickRandom(ids), note: "More." }] } };
    if (turnInput.returns !== "verdict") return response;
    const verdict = randomBoolean(0.85) ? "changes_requested" : "questions_blocking";
    return { ...response, value: { verdict, findings: [createFinding("Wrong.")] } };
  }

  /**
   * A failing change fails alone or combined with one other item, until a later turn of either item, or of the fix
   * item, fixes it.
   */
  function verify(changes) {
    const isFixed = (failingChange, other) =>
      changes.some(
        (each) =>
          /#\d+$/.test(each) &&
          !each.startsWith("person") &&
          Number(each.split("#")[1]) > Number(failingChange.split("#")[1]) &&
          (other !== null || getChangeOwner(each) === getChangeOwner(failingChange)),
      );
    return changes.every((change) => {
      const other = failingChanges.get(change);
      return (
        faultsDisabled ||
        other === undefined ||
        (other !== null && !changes.some((each) => getChangeOwner(each) === other)) ||
        isFixed(change, other)
      );
    });
  }

  const conflicts = (own, others) =>
    own.some(
      (a) =>
        conflictingChanges.has(a) &&
        others.some((b) => conflictingChanges.has(b) && getChangeOwner(a) !== getChangeOwner(b)),
    );
  const getOwnChanges = ({ code: { head, upstream } }) =>
    run.getChanges(head.commit).filter((each) => !run.getChanges(upstream.commit).includes(each));
  const verifiedTrees = new Set();

  function after(event, { state }) {
    onEvent(event, state);
    const lease = state.leases[event.lease];
    if (event.type === "verified" && event.passed) verifiedTrees.add(lease.step.tree);
    if (event.type === "turned" && event.answer.result?.value.verdict === "approve")
      approvals.push({ item: lease.step.item, changes: run.getChanges(lease.step.commit) });
    const turns = [...state.open].filter(({ step }) => step.kind === "turn");
    assert(
      turns.length <= definition.limits.concurrency,
      `${turns.length} concurrent turns exceed the limit of ${definition.limits.concurrency}`,
    );
    for (const item of state.order.filter(({ derived }) => derived.accepted)) {
      const own = getOwnChanges(item);
      const coversOwnChanges = ({ item: id, changes }) =>
        id === item.id && own.every((change) => changes.includes(change));
      assert(approvals.some(coversOwnChanges), `item ${item.id} is accepted without an approval of its change`);
      assert(
        !definition.verify || verifiedTrees.has(item.code.head.tree),
        `item ${item.id} is accepted without a passing check`,
      );
      assert(
        own.every((change) => getChangeOwner(change) === item.id),
        `the diff of item ${item.id} contains another item's change`,
      );
      const headChanges = run.getChanges(item.code.head.commit);
      const base = run.getChanges(getBaseCommit(state).commit);
      for (const other of headChanges
        .filter((change) => !base.includes(change))
        .map((change) => run.item(getChangeOwner(change))))
        assert(
          !hasFailed(other) || other.id === ROOT_ITEM_ID,
          `item ${item.id} is accepted on code of item ${other.id}, which failed`,
        );
      for (const other of item.plan.spec.depends_on
        .map(run.item)
        .filter((each) => each.derived.accepted && !each.delivery.landed))
        assert(
          getOwnChanges(other).every((change) => headChanges.includes(change)),
          `item ${item.id} lacks work of item ${other.id}`,
        );
    }
  }

  const getMergeableItems = () =>
    [...run.state.order, run.state.rootItem].filter((item) => {
      const pull = getPullPlan(run.state, item);
      const base = run.getChanges(getBaseCommit(run.state).commit);
      const headChanges = pull && run.getChanges(item.delivery.desiredTip.head.commit);
      return (
        pull?.target === "main" &&
        !item.code.incoming &&
        !conflicts(
          headChanges.filter((each) => !base.includes(each)),
          base.filter((each) => !headChanges.includes(each)),
        )
      );
    });

  function performRandomAction() {
    const item = pickRandom(run.state.order);
    if (!item) return run.loseDriver(randomBoolean(0.5));
    const { id } = item;
    const actions = [
      () =>
        run.record({ type: "reopened", item: randomBoolean(0.85) ? id : ROOT_ITEM_ID, note: "Again.", by: "person" }),
      () =>
        run.record({
          type: "stopped",
          item: id,
          cause: item.delivery.publish && randomBoolean(0.5) ? "closed" : "held",
          reason: "Held.",
        }),
      () => run.record({ type: "ended", item: id, as: pickRandom(["dropped", "completed"]) }),
      () => run.record({ type: "edited", item: id, title: "New", body: "", criteria: [`at ${run.now}`] }),
      () => run.record({ type: "review_requested", item: id }),
      () => run.record({ type: "blocked", item: id, by: item.progress.blockers.length > 0 ? [] : ["#99"] }),
      () =>
        run
          .record({ type: "base_moved", base: run.createCommit(run.getChanges(getBaseCommit(run.state).commit)) })
          .record({ type: "behind", item: id }),
      () => run.loseDriver(randomBoolean(0.5)),
      () => run.record({ type: "released", item: id }),
      () => {
        const { rootItem } = run.state;
        if (rootItem.delivery.publish)
          run.record({ type: "stopped", item: ROOT_ITEM_ID, cause: pickRandom(["closed", "ci"]), reason: "No." });
      },
      () => run.record({ type: pickRandom(["released", "review_requested", "behind"]), item: ROOT_ITEM_ID }),
      () => {
        const lease = [...run.state.open].find(({ step }) => step.kind === "turn");
        if (lease) run.record({ type: "claimed", lease: lease.id, item: id });
      },
      () =>
        run.record({ type: "configured", definition: { ...definition, start_when: pickRandom(START_WHEN_VALUES) } }),
      () =>
        run.record({
          type: "answered",
          item: pickRandom(getAttention(run.state))?.item ?? id,
          text: "Yes.",
          approves: true,
        }),
      () => item.delivery.publish && !item.progress.end && run.record({ type: "diverted", item: id }),
      () =>
        item.delivery.publish &&
        !item.progress.end &&
        run.record({ type: "reopened", item: id, note: "CI failed.", by: "ci" }),
      () => {
        // The user merges just before muster's next push.
        const target = pickRandom(getMergeableItems());
        const { generation, desiredTip } = target?.delivery ?? {};
        if (!target) return;
        run.record({ type: "reopened", item: id, note: "Again.", by: "person" });
        run.finish(() => target.delivery.desiredTip?.head.commit !== desiredTip.head.commit);
        if (target.delivery.generation === generation && !target.progress.end)
          run.merge(target.id, desiredTip.head.commit);
      },
      () => getMergeableItems().length > 0 && run.merge(pickRandom(getMergeableItems()).id),
      () => getMergeableItems().length > 0 && run.merge(pickRandom(getMergeableItems()).id),
      () => {
        const target = pickRandom(
          getDesiredBranches(run.state).filter((branch) => branch.item?.delivery.publish),
        )?.item;
        if (!target) return;
        pushes.push(`person-${target.id}#${run.entries.length}`);
        run.push(target.id, pushes.at(-1));
      },
    ];
    return pickRandom(actions)();
  }

  function assertIdleInvariants() {
    const view = createRunView(run.state);
    assert.notEqual(view.state, "running");
    const accepted = run.state.order.filter((item) => item.derived.accepted && !item.delivery.landed);
    for (const a of accepted) {
      const isUnrelated = (b) =>
        !listItemsInCommit(run, a.code.head).includes(b.id) && !listItemsInCommit(run, b.code.head).includes(a.id);
      const conflictingItem = accepted.find((b) => isUnrelated(b) && conflicts(getOwnChanges(a), getOwnChanges(b)));
      assert(!conflictingItem, `items ${a.id} and ${conflictingItem?.id} are accepted, and conflict`);
    }
    assert(view.state === "done" || view.attention.length > 0, "the run stalls without a reason");
    for (const item of run.state.order.filter(
      (each) => getPullPlan(run.state, each) && !each.progress.stop && each.progress.blockers.length === 0,
    )) {
      const base = run.getChanges(getBaseCommit(run.state).commit);
      const failed = run
        .getChanges(item.delivery.desiredTip.head.commit)
        .find((each) => !base.includes(each) && hasFailed(run.item(getChangeOwner(each))));
      assert(
        !failed || getPullPlan(run.state, item).draft,
        `item ${item.id} can be merged with ${failed}, which failed`,
      );
    }
  }

  const script = { turn, verify, conflicts, after, verifyMs: pickRandom([0, 200]), gitMs: pickRandom([0, 50]) };
  const run = simulateEngine({
    definition,
    items,
    given: ["wave", "custom"].includes(definition.name) || randomBoolean(0.5),
    shared: randomBoolean(0.7),
    script,
  });
  onEvent({ yaml, items: items.map(({ id, depends_on, files }) => `${id}:${depends_on} ${files}`) }, run.state);
  const actionCount = remainingActions;
  for (; remainingActions > 0; remainingActions--) {
    const targetLength = run.entries.length + random() * 8 * ids.length;
    run.finish(() => run.entries.length > targetLength);
    performRandomAction();
  }
  run.finish();
  assertIdleInvariants();
  // For each user action: three passes of three attempts, each a work turn and a review with two repairs.
  assert(
    run.turns.length <= (actionCount + 1) * (ids.length + 2) * 3 * 3 * 2 * 3,
    `${run.turns.length} turns exceed the upper bound`,
  );

  // With faults disabled and a user who resolves every stop, every item must land.
  faultsDisabled = true;
  for (
    let round = 0;
    getRunState(run.state) !== "done" || getMergeableItems().length > 0 || getUnmergedItems().length > 0;
    round++
  ) {
    assert(round < 100, "the run did not finish within 100 rounds");
    const attention = getAttention(run.state).findLast(() => true);
    if (attention?.cause === "blocker") run.record({ type: "blocked", item: attention.item, by: [] });
    else if (["rate_limit", "base", "broken_base", "error"].includes(attention?.cause)) run.record({ type: "resumed" });
    else if (attention) run.record({ type: "answered", item: attention.item, text: "Go on.", approves: true });
    else if (getMergeableItems().length > 0) run.merge(pickRandom(getMergeableItems()).id);
    else for (const item of getUnmergedItems()) run.record({ type: "behind", item: item.id });
    run.finish();
    assertIdleInvariants();
  }
  function getUnmergedItems() {
    return [...run.state.order, run.state.rootItem].filter((item) => getPullPlan(run.state, item));
  }
  const landedChanges = run.getChanges(getBaseCommit(run.state).commit);
  for (const item of run.state.order.filter(
    ({ progress }) => progress.end !== "dropped" && progress.end !== "completed",
  )) {
    assert.equal(item.progress.end, "merged", `item ${item.id} never landed`);
    for (const change of [...getOwnChanges(item), ...pushes.filter((each) => getChangeOwner(each) === item.id)])
      assert(landedChanges.includes(change), `${change} was lost`);
  }
  assert.deepEqual(
    createRunView(foldEvents(JSON.parse(JSON.stringify(run.entries)))),
    JSON.parse(JSON.stringify(createRunView(run.state))),
  );
  return run;
}
