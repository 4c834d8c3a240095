import { getInput } from "@actions/core";
import { context as trigger } from "@actions/github";
import type { RunRequest } from "../app/start.ts";
import type { ClientOptions } from "../backends/github/api/client.ts";
import { RUNNER_REASON } from "../backends/github/api/jobs.ts";
import { InputError } from "../util/errors.ts";
import { parseIssueNumbers } from "../util/issue-numbers.ts";

interface BudgetCaps {
  usd?: number;
  tokens?: number;
}

export type Task =
  | { kind: "start"; request: RunRequest; caps: BudgetCaps; dryRun: boolean }
  | { kind: "resume"; run: string; caps: BudgetCaps; dryRun: boolean }
  /** A job that muster dispatched itself. Unlike `resume`, it does not clear a halt. */
  | { kind: "runner"; run: string }
  | { kind: "wake"; issues: number[]; dryRun: boolean; ignoredInputs: string[] };

export function readAuth(): ClientOptions["auth"] {
  const [token, appId, privateKey] = [getInput("github-token"), getInput("app-id"), getInput("private-key")];
  if (appId && privateKey) return { appId, privateKey: privateKey.replaceAll("\\n", "\n") };
  if (appId || privateKey) throw new InputError("To authenticate as an App, set both `app-id` and `private-key`.");
  if (!token) throw new InputError("The input `github-token` is empty. Omit it to use the workflow's own token.");
  return { token };
}

export function readTask(): Task {
  const { eventName, payload } = trigger;
  const dryRun = readBooleanInput("dry-run");
  const providedInputs = ["goal", "plan", "issues", "run"].filter((name) => getInput(name) !== "");
  // Only a `workflow_dispatch` event proves that a user with write access made the request.
  if (eventName !== "workflow_dispatch" || providedInputs.length === 0) {
    const issues = payload.issue ? [payload.issue.number] : [];
    return { kind: "wake", issues, dryRun, ignoredInputs: providedInputs };
  }
  const run = getInput("run");
  const caps = { usd: readNumberInput("usd"), tokens: readNumberInput("tokens") };
  if (run === "") {
    const request = {
      goal: getInput("goal"),
      plan: getInput("plan") || undefined,
      workflow: getInput("workflow") || undefined,
    };
    return { kind: "start", request: { ...request, issues: parseIssueNumbers(getInput("issues")) }, caps, dryRun };
  }
  if (payload.inputs?.reason === RUNNER_REASON) return { kind: "runner", run };
  if (providedInputs.length > 1)
    throw new InputError(`\`run\` resumes a run, and \`${providedInputs[0]}\` starts one. Set only one of them.`);
  return { kind: "resume", run, caps, dryRun };
}

function readBooleanInput(name: string): boolean {
  const value = getInput(name).toLowerCase();
  if (!["", "true", "false"].includes(value))
    throw new InputError(`The input \`${name}\` is "${value}". Expected true or false.`);
  return value === "true";
}

function readNumberInput(name: string): number | undefined {
  const value = getInput(name);
  if (value === "") return undefined;
  if (!/^\d+(\.\d+)?$/.test(value))
    throw new InputError(`The input \`${name}\` is "${value}". Expected a non-negative decimal number, such as 50.`);
  return Number(value);
}
