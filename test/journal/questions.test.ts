import { afterEach, expect, test, vi } from "vitest";
import { createJournal, openJournal } from "../../src/app/journal.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { startSimulatedRun } from "../engine/support.ts";
import { createMemoryStore } from "../support/memory.ts";

const DEFINITION = `
stages:
  - { id: confirm, kind: user_checkpoint, prompt: 'Start in {{ "now" | date: "%Y" }}?' }
  - { id: work, kind: agent_turn, role: worker, returns: report }
  - { id: review, kind: agent_turn, role: reviewer, returns: verdict }
`;
const getQuestion = ({ state }) => createRunView(state).attention[0].reason;

afterEach(() => vi.useRealTimers());

test("a checkpoint's question is recorded with the event that leads to it, and never changes", async () => {
  const { at, ...started } = (await startSimulatedRun(DEFINITION, [])).entries[0];
  const store = createMemoryStore();
  vi.setSystemTime("2027-06-01");
  await createJournal(store, "r1").append(started);
  expect((await store.read("runs/r1", null)).batches).toEqual([expect.stringContaining('"question":"Start in 2027?"')]);
  vi.setSystemTime("2031-06-01");
  expect(getQuestion(await openJournal(store, "r1"))).toBe("Start in 2027?");
});

test("a question of format 1 is rendered with the time of its event", async () => {
  const [started] = (await startSimulatedRun(DEFINITION, [])).entries;
  const store = createMemoryStore();
  await store.append("runs/r1", null, JSON.stringify({ ...started, format: 1, at: Date.parse("2025-06-01") }));
  expect(getQuestion(await openJournal(store, "r1"))).toBe("Start in 2025?");
});
