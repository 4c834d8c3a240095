import { expect, onTestFinished, test, vi } from "vitest";
import { getHost, hasRebooted } from "../../src/util/processes.ts";
import { stripControlCharacters } from "../../src/util/text.ts";
import { startActiveTimer } from "../../src/util/timers.ts";

// In quadratic time, these inputs would take hours.
test.each(["\u001B]", "\u001B\u001B]]"])("megabytes of the unclosed escape sequence %j are stripped", (sequence) => {
  const text = `\u001B]0;title\u0007\u001B[31mred${sequence.repeat(250_000)} \u001B[0mend`;
  expect(stripControlCharacters(text).replaceAll("]", "")).toBe("red end");
});

test("an escape sequence with millions of parameters is neutralized", () => {
  expect(stripControlCharacters(`\u001B[1${";".repeat(8_000_000)}`).slice(0, 4)).toBe("\uFFFD[1;");
});

test("an active timer expires once, `delayMs` after its last restart", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let callCount = 0;
  const timer = startActiveTimer(60_000, () => callCount++);
  vi.advanceTimersByTime(59_000);
  timer.restart();
  vi.advanceTimersByTime(59_000);
  expect(callCount).toBe(0);
  vi.advanceTimersByTime(1000);
  expect(callCount).toBe(1);
  vi.advanceTimersByTime(120_000);
  expect(callCount).toBe(1);
});

test.runIf(process.platform === "linux")("a reboot is distinguished from another computer and a running clone", () => {
  const previousBoot = { ...getHost(), boot: "previous" };
  expect(hasRebooted(previousBoot, Date.now(), false)).toBe(true);
  expect(hasRebooted(previousBoot, 0, true)).toBe(true);
  expect(hasRebooted(previousBoot, Date.now(), true)).toBe(false);
  expect(hasRebooted(getHost(), 0, false)).toBe(false);
  expect(hasRebooted({ id: "other", boot: "previous" }, 0, false)).toBe(false);
});
