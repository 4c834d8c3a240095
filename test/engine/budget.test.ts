import { expect, test } from "vitest";
import { shouldWait } from "../../src/driver/acquire-leases.ts";
import { countNeededRunners } from "../../src/driver/peers.ts";
import { getNextSteps } from "../../src/engine/schedule/next.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { formatPanelLines } from "../../src/report/panel.ts";
import { toSpending } from "../../src/schema/usage.ts";
import { finishSimulatedRun, getSimulatedRunState, listAttentionCauses, startSimulatedRun } from "./support.ts";

const HOUR_MS = 3_600_000;
const createUsage = (usd, input = 0) => ({ input, output: 0, cache_read: 0, cache_write: 0, usd });
const formatPanel = (view) => formatPanelLines(view, { color: false }).join("\n");

test.each(["usd", "tokens"])(
  "the shares of %s never sum past the cap, and a turn at its share uses no attempt",
  async (unit) => {
    const cap = 1000;
    const run = await startSimulatedRun(
      `limits: { ${unit}: ${cap}, concurrency: 3 }`,
      "1 2 3 4 5",
      (step, _, { state }) => {
        const reserved = [...state.open].reduce((sum, lease) => sum + (lease.step[unit] ?? 0), 0);
        expect(toSpending(state.spent)[unit] + reserved).toBeLessThanOrEqual(cap + 1e-9);
        // Item 1 ends early and releases most of its share. The others pass theirs by one request of 7.
        const amount = step.item === "1" ? 5 : step[unit] + 7;
        const failure = step.item === "1" ? undefined : { kind: "budget", code: "cap_reached", message: "" };
        return {
          usage: unit === "usd" ? createUsage(amount) : createUsage(0, amount),
          failure,
          ms: 1000 * Number(step.item),
        };
      },
    );
    run.finish();
    expect(toSpending(run.state.spent)[unit]).toSatisfy((spent) => spent >= cap && spent <= cap + 3 * 7);
    expect(listAttentionCauses(run)).toEqual([`(run) ${unit}`]);
    expect(run.turns.length, "the released share is leased again").toBeGreaterThan(3);
    expect(run.turns.filter(({ attempt }) => attempt > 1)).toEqual([]);
  },
);

test("a running turn's usage is shown, counts if its driver is lost, and is replaced by a late result", async () => {
  const run = await startSimulatedRun("", "1");
  const [step] = getNextSteps(run.state, 0);
  const lease = run.state.leases.length;
  run.record({ type: "leased", lease, driver: "lost", step });
  run.record({ type: "metered", lease, usage: { ...createUsage(2), estimated: true } });
  expect(formatPanel(createRunView(run.state))).toContain("≈$2.00 of $25.00");
  expect(formatPanel(createRunView(run.state, new Map([[lease, createUsage(3)]])))).toContain(" $3.00 of $25.00");
  run.record({ type: "left", driver: "lost", lost: true });
  expect([run.state.spent.usd, createRunView(run.state).steps[lease].turn.usage.usd]).toEqual([2, 2]);
  run.record({ type: "turned", lease, usage: createUsage(1), answer: { failure: { kind: "crash", message: "" } } });
  expect(run.state.spent).toEqual(createUsage(1));
});

test("a usage window that resets far off holds no runner, and the run continues at its reset", async () => {
  const resetsAt = Date.now() + 5 * HOUR_MS;
  const failure = { kind: "rate_limit", message: "", resets_at: resetsAt };
  const run = await finishSimulatedRun("", "1", (_step, _input, { now }) => (now < resetsAt ? { failure } : {}));
  run.state.started.shared = true;
  expect([getSimulatedRunState(run), listAttentionCauses(run), run.turns.length]).toEqual(["running", [], 1]);
  expect(formatPanel(createRunView(run.state))).toContain("has used up its usage window");
  expect(["7", null].map((job) => shouldWait(run.state, { id: "a", job, slots: 1 }))).toEqual([false, true]);
  const wakeUpTimes = [resetsAt - HOUR_MS, resetsAt - HOUR_MS / 4, resetsAt + HOUR_MS];
  expect(wakeUpTimes.map((now) => countNeededRunners(run.state, now))).toEqual([0, 1, 1]);
  run.now = resetsAt;
  expect([getSimulatedRunState(run.finish()), run.item(1).progress.attempts]).toEqual(["done", 1]);
});
