import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import type { Attention } from "../engine/view/attention.ts";
import type { RunView } from "../engine/view/view.ts";
import { formatCodeSpan } from "../util/markdown.ts";

/** Where the text is displayed. Each target has its own commands for the same actions. */
export type OutputTarget = "github" | "terminal";

/** The actions available to a user, each as a lower-case imperative clause. */
interface UserActions {
  answer(text: string): string;
  retry: string;
  revise: string;
  resume: string;
  raise(cap: "usd" | "tokens"): string;
}

export const CAUSE_DESCRIPTIONS: Record<Attention["cause"], string> = {
  checkpoint: "waits at a checkpoint",
  questions: "has questions from the designer",
  plan: "has a plan to approve",
  question: "has a question",
  attempts: "has no attempt left",
  agent: "got no usable result from its agent",
  withheld: "has a change that was not pushed",
  verify: "fails its check",
  unapproved: "ended without an approval",
  skipped: "was skipped",
  held: "is on hold",
  closed: "had its pull request closed",
  ci: "keeps failing CI",
  push: "could not be pushed",
  error: "failed",
  interrupted: "was interrupted",
  daily_budget: "reached the repository's daily cap",
  account: "cannot use its agent",
  rate_limit: "is rate-limited",
  usd: "reached its cap on money",
  tokens: "reached its cap on tokens",
  base: "found the base failing",
  broken_base: "waits for the base to pass its check",
  risk: "changes a public API",
  blocker: "is blocked from outside",
  dropped: "depends on an item that was dropped",
  external: "waits for an outside agent",
};

function escapeShellArgument(argument: string): string {
  return /^[\w.-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}

export function formatLogsCommand(id: string, view: RunView): string {
  return formatCodeSpan(`muster logs ${id === ROOT_ITEM_ID ? "run" : escapeShellArgument(id)} --run ${view.run}`);
}

function suggestRaisedCap(view: RunView, cap: "usd" | "tokens"): number {
  return Math.ceil(2 * Math.max(view.caps[cap], cap === "usd" ? (view.usage.usd ?? 0) : 0, 1));
}

function getTerminalActions(id: string, view: RunView): UserActions {
  const item = id === ROOT_ITEM_ID ? (view.items.length === 0 ? "plan" : "run") : escapeShellArgument(id);
  const withResume = (command: string): string =>
    `run ${formatCodeSpan(`${command} --run ${view.run}`)}, then ${formatCodeSpan(`muster resume ${view.run}`)}`;
  return {
    answer: (text) => withResume(`muster answer "${text}"${id === ROOT_ITEM_ID ? "" : ` --item ${item}`}`),
    retry: withResume(`muster reopen ${item}`),
    revise: withResume(`muster reopen ${item} --note "what to change"`),
    resume: `run ${formatCodeSpan(`muster resume ${view.run}`)}`,
    raise: (cap) => `run ${formatCodeSpan(`muster resume ${view.run} --${cap} ${suggestRaisedCap(view, cap)}`)}`,
  };
}

function getGitHubActions(id: string, view: RunView): UserActions {
  const itemIssue = view.items.find((item) => item.id === id)?.issue;
  // An item without its own issue can be addressed only on the command line.
  if (id !== ROOT_ITEM_ID && !itemIssue && view.attention.length > 1) return getTerminalActions(id, view);
  const issue = itemIssue ?? view.rootItem.issue;
  const issueLocation = issue ? `on #${issue}` : "on the tracking issue";
  const dispatch = `dispatch the workflow with ${formatCodeSpan("run")} set to ${formatCodeSpan(view.run)}`;
  const retry = `comment ${formatCodeSpan("/muster retry")} ${issueLocation}`;
  return {
    answer: (text) => `comment ${formatCodeSpan(`/muster answer ${text}`)} ${issueLocation}`,
    retry: itemIssue ? `${retry}, or label it ${formatCodeSpan("muster:todo")}` : retry,
    revise: `comment ${formatCodeSpan("/muster retry what to change")} ${issueLocation}`,
    resume: id === ROOT_ITEM_ID ? `${retry}, or ${dispatch}` : dispatch,
    raise: (cap) =>
      `${dispatch} and ${formatCodeSpan(cap)} set to ${formatCodeSpan(String(suggestRaisedCap(view, cap)))}`,
  };
}

/** Returns one or two Markdown sentences that tell the user how to resolve an attention entry. */
export function formatNextStep(
  { item, cause }: Attention,
  view: RunView,
  target: OutputTarget = view.shared ? "github" : "terminal",
): string {
  const { answer, retry, revise, resume, raise } = (target === "github" ? getGitHubActions : getTerminalActions)(
    item,
    view,
  );
  switch (cause) {
    case "checkpoint":
    case "question":
    case "questions":
      return `To go on, ${answer("your answer")}.`;
    case "plan":
      return `Any answer approves it: ${answer("approved")}. For another plan, ${view.items.length > 0 ? "cancel the run and start again" : revise}.`;
    case "risk":
      return `Read the change. To let it through, ${answer("approved")}.`;
    case "attempts":
    case "unapproved":
    case "ci":
      return `For fresh attempts with your guidance, ${revise}.`;
    case "agent":
      return `${formatLogsCommand(item, view)} shows its turns. To try again, ${retry}.`;
    case "withheld":
      return `Apply the patch from the output folder yourself, or ${revise}.`;
    case "verify":
    case "push":
      return `Put the cause right, then ${retry}.`;
    case "skipped":
    case "held":
    case "closed":
      return `To take it up again, ${retry}.`;
    case "usd":
    case "tokens":
      return `To raise the cap, ${raise(cause)}.`;
    case "daily_budget":
      return `Wait a day, or raise ${formatCodeSpan("limits.daily_usd")} or ${formatCodeSpan("limits.daily_tokens")}. Then ${resume}.`;
    case "rate_limit":
      return `When the limit has lifted, ${resume}.`;
    case "interrupted":
      return `The work is kept. To go on, ${resume}.`;
    case "error":
    case "account":
      return `The work is kept. Put the cause right, then ${resume}.`;
    case "broken_base":
      return `Repair the base. If the run does not continue by itself then, or the cause was outside the repository, ${resume}.`;
    case "base":
      return `Fix the base, then ${resume}. To start all the same, ${answer("go on")}.`;
    case "dropped":
      return `To go on without that code, ${retry}. Or reopen the item that was dropped.`;
    case "blocker":
      return "Close what blocks it as completed, or remove the link. It then starts by itself.";
    case "external":
      return `${formatCodeSpan("muster status --json")} gives the turn. Hand in its result with ${formatCodeSpan("muster engine write-report")} or ${formatCodeSpan("write-verdict")}, then ${resume}.`;
  }
}
