// Converts the lines of format 1 on reading. Open runs and the repository log mix formats, so each line is recognized
// by its own shape. The result is validated like any other line.
import { upgradeIssueRecord } from "./issues.ts";
import { upgradePullRecord } from "./pulls.ts";

type StoredLine = Record<string, unknown>;

export function upgradeLine(line: StoredLine): StoredLine {
  switch (line?.type) {
    case "remembered": {
      const { key, value, at, request } = line;
      const event = upgradeRecord(String(key), value);
      return event ? { ...event, at, ...(request !== undefined && { request }) } : line;
    }
    case "answered":
      // In format 1, any answer approved what was waiting for approval.
      return { approves: true, ...line };
    case "turned": {
      const { failure } = Object(line.answer);
      const isSlowPlan = failure?.kind === "invalid" && String(failure.message).startsWith("the plan's critical path");
      return isSlowPlan ? { ...line, answer: { failure: { ...failure, code: "slow_plan" } } } : line;
    }
    default:
      return line;
  }
}

/** Format 1 stored every record as a `remembered` event with a `key` and a `value`. A null `value` deleted the key. */
function upgradeRecord(key: string, value: unknown): object | undefined {
  if (key === "") return { type: "request_handled" };
  if (key.startsWith("start ")) return { type: "run_requested", run: value };
  return key.startsWith("pr:") ? upgradePullRecord(key, value) : upgradeIssueRecord(key, value);
}
