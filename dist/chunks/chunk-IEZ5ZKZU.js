import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatCount
} from "./chunk-WF4KIH6U.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";
import {
  stripControlCharacters,
  takeTextPrefix,
  toSingleLine
} from "./chunk-5SWPIDPY.js";

// src/util/markdown.ts
var WORD_OR_SYMBOL = /[\w@#]+(?:[./:%?=+~-]+[\w@#]+)*|[\\`*~[\]<>&|$!]|(?<=www)\.|:(?=\/\/)/gi;
var AUTOLINK_PATTERN = /@\w|#\d|\bGH-\d|:\/\/|www\./i;
var ENTITIES = { "<": "&lt;", ">": "&gt;", "&": "&amp;", "`": "&#96;" };
var WORD_JOINER = "\u2060";
var CLOSING_KEYWORD = /\b(clos|fi|resolv)(?=(?:e[sd]?|x(?:e[sd])?):?\s+(?:[\w./-]{0,200}#\d|GH-\d|https?:))/gi;
var TRUNCATION_NOTE = "_Cut here for size. `muster report --html` has the rest._";
function escapeWord(word) {
  if (AUTOLINK_PATTERN.test(word)) return `\`${word}\``;
  return ENTITIES[word] ?? word.replace(/^[.:]|[\\*~[\]|$!#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");
}
function escapeInlineMarkdown(text, maxLength = Infinity) {
  return toSingleLine(text, maxLength).replace(WORD_OR_SYMBOL, escapeWord).replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function sanitizeKeywords(text) {
  return text.replaceAll("<!--", `<!${WORD_JOINER}--`).replaceAll("##[", "## [").replace(CLOSING_KEYWORD, `$1${WORD_JOINER}`);
}
function createBacktickFence(text, minLength) {
  const longestRun = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
  return "`".repeat(Math.max(minLength, longestRun + 1));
}
function formatCodeSpan(text) {
  const line = sanitizeKeywords(toSingleLine(text)) || " ";
  const backticks = createBacktickFence(line, 1);
  return backticks.length > 1 ? `${backticks} ${line} ${backticks}` : `${backticks}${line}${backticks}`;
}
function formatCodeBlock(text, maxLength = 4e3) {
  const sanitized = sanitizeKeywords(stripControlCharacters(text).trimEnd()).replace(/`{8}(?=`)/g, `$&${WORD_JOINER}`);
  const content = sanitized.length + 20 <= maxLength ? sanitized : `${truncateAtLineEnd(sanitized, maxLength - 60)}
\u2026 (cut: ${sanitized.length} characters in all)`;
  const fence = createBacktickFence(content, 3);
  return `${fence}
${content}
${fence}`;
}
function formatQuote(text, maxLength = 4e3) {
  const sanitized = stripControlCharacters(text).trim();
  const lines = (sanitized.length > maxLength ? truncateAtLineEnd(sanitized, maxLength) : sanitized).split(/\n+/);
  return joinBlocks(
    lines.map((line) => `> ${escapeInlineMarkdown(line)}`).join("  \n"),
    sanitized.length > maxLength && TRUNCATION_NOTE
  );
}
function truncateAtLineEnd(text, maxLength) {
  const end = text.lastIndexOf("\n", maxLength);
  return end > maxLength / 2 ? text.slice(0, end) : takeTextPrefix(text, maxLength);
}
function truncateMarkdown(markdown, maxLength) {
  if (markdown.length <= maxLength) return markdown;
  const keptLines = [];
  let fence = null;
  let openDetailsCount = 0;
  let remainingLength = maxLength - TRUNCATION_NOTE.length - 2;
  for (const line of markdown.split("\n")) {
    const [, backticks, info] = /^(`{3,})([^`]*)$/.exec(line) ?? [];
    const opensFence = !fence && backticks !== void 0;
    const closesFence = fence && backticks !== void 0 && info === "" && backticks.length >= fence.backticks.length;
    const depthChange = fence ? 0 : line.split("<details").length - line.split("</details>").length;
    const requiredLength = (closesFence ? 0 : line.length + 1) * (opensFence ? 2 : 1) + depthChange * "\n\n</details>".length;
    if (requiredLength > remainingLength) {
      const safePrefix = fence ? line : /^[^`<|]*/.exec(line)?.[0] ?? "";
      if (line.length > maxLength / 2) keptLines.push(takeTextPrefix(safePrefix, remainingLength - 1));
      break;
    }
    remainingLength -= requiredLength;
    if (opensFence && backticks) fence = { backticks, isDiagram: info === "mermaid", startIndex: keptLines.length };
    else if (closesFence) fence = null;
    openDetailsCount += depthChange;
    keptLines.push(line);
  }
  if (fence?.isDiagram) keptLines.length = fence.startIndex;
  else if (fence) keptLines.push(fence.backticks);
  return `${keptLines.join("\n").trimEnd()}${"\n\n</details>".repeat(Math.max(openDetailsCount, 0))}

${TRUNCATION_NOTE}`;
}
function formatTable(header, rows, firstNumericColumn = Infinity) {
  const delimiterRow = header.map((_, column) => column >= firstNumericColumn ? "--:" : "---");
  const formatRow = (cells) => `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, "\\|")).join(" | ")} |`;
  return [header, delimiterRow, ...rows].map(formatRow).join("\n");
}
function formatDetails(title, markdown) {
  return `<details><summary>${title}</summary>

${markdown}

</details>`;
}
function joinBlocks(...parts) {
  return parts.filter(Boolean).join("\n\n");
}

// src/report/next-steps.ts
var CAUSE_DESCRIPTIONS = {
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
  external: "waits for an outside agent"
};
function escapeShellArgument(argument) {
  return /^[\w.-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}
function formatLogsCommand(id, view) {
  return formatCodeSpan(`muster logs ${id === ROOT_ITEM_ID ? "run" : escapeShellArgument(id)} --run ${view.run}`);
}
function suggestRaisedCap(view, cap) {
  return Math.ceil(2 * Math.max(view.caps[cap], cap === "usd" ? view.usage.usd ?? 0 : 0, 1));
}
function getTerminalActions(id, view) {
  const item = id === ROOT_ITEM_ID ? view.items.length === 0 ? "plan" : "run" : escapeShellArgument(id);
  const withResume = (command) => `run ${formatCodeSpan(`${command} --run ${view.run}`)}, then ${formatCodeSpan(`muster resume ${view.run}`)}`;
  return {
    answer: (text) => withResume(`muster answer "${text}"${id === ROOT_ITEM_ID ? "" : ` --item ${item}`}`),
    retry: withResume(`muster reopen ${item}`),
    revise: withResume(`muster reopen ${item} --note "what to change"`),
    resume: `run ${formatCodeSpan(`muster resume ${view.run}`)}`,
    raise: (cap) => `run ${formatCodeSpan(`muster resume ${view.run} --${cap} ${suggestRaisedCap(view, cap)}`)}`
  };
}
function getGitHubActions(id, view) {
  const itemIssue = view.items.find((item) => item.id === id)?.issue;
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
    raise: (cap) => `${dispatch} and ${formatCodeSpan(cap)} set to ${formatCodeSpan(String(suggestRaisedCap(view, cap)))}`
  };
}
function formatNextStep({ item, cause }, view, target = view.shared ? "github" : "terminal") {
  const { answer, retry, revise, resume, raise } = (target === "github" ? getGitHubActions : getTerminalActions)(
    item,
    view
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

// src/report/display-text.ts
var PHASE_DISPLAY = {
  todo: { label: "to do", tone: "idle" },
  working: { label: "in progress", tone: "busy" },
  in_review: { label: "in review", tone: "review" },
  blocked: { label: "blocked", tone: "bad" },
  accepted: { label: "accepted", tone: "good" },
  merged: { label: "merged", tone: "merged" },
  completed: { label: "completed", tone: "good" },
  dropped: { label: "dropped", tone: "idle" }
};
var RUN_STATE_DISPLAY = {
  running: { label: "Running", tone: "busy" },
  done: { label: "Done", tone: "good" },
  needs_attention: { label: "Needs attention", tone: "warn" },
  cancelled: { label: "Cancelled", tone: "idle" },
  failed: { label: "Failed", tone: "bad" }
};
function formatProgress({ items }) {
  if (items.length === 0) return "no items yet";
  const countItems = (phase) => items.filter((item) => item.phase === phase).length;
  const otherPhases = ["merged", "blocked", "dropped"].filter((phase) => countItems(phase) > 0);
  const acceptedCount = items.filter(({ status }) => status === "done").length;
  const parts = otherPhases.map((phase) => `${countItems(phase)} ${phase}`);
  return [`${acceptedCount} of ${formatCount(items.length, "item")} accepted`, ...parts].join(", ");
}
function formatHeadline(view) {
  return `${RUN_STATE_DISPLAY[view.state].label}: ${formatProgress(view)}`;
}
function formatItemName(id) {
  return id === null ? "base" : id === ROOT_ITEM_ID ? "run" : `item ${toSingleLine(id, 40)}`;
}
function getStepOwnerId({ item, kind, train }) {
  return train || kind === "combine" ? ROOT_ITEM_ID : item;
}
function formatNameList(names, maxCount = 6) {
  const overflowSuffix = names.length > maxCount ? ` and ${names.length - maxCount} more` : "";
  return `${names.slice(0, maxCount).join(", ")}${overflowSuffix}`;
}
function formatAttentionTitle({ item, cause }) {
  return `${item === ROOT_ITEM_ID ? "The run" : `Item ${toSingleLine(item, 40)}`} ${CAUSE_DESCRIPTIONS[cause]}`;
}
function formatItemStatus(item) {
  const { label } = PHASE_DISPLAY[item.phase];
  if (item.status === "done" || item.phase === "dropped") return label;
  if (item.waitsFor.length > 0)
    return `${item.phase === "blocked" ? "held by" : "waits for"} ${formatNameList(item.waitsFor)}`;
  if (item.phase === "blocked" || item.stage.length === 0) return label;
  const stage = item.stage.join(" \xB7 ");
  return item.step === null && item.reason === null ? `next: ${stage}` : stage;
}
var STEP_KIND_LABELS = {
  verify: "verify",
  replay: "replay",
  adopt: "take in a push",
  probe: "trial merge",
  combine: "combine items"
};
var TRAIN_CHECK_LABELS = {
  batch: "verify items together",
  bisect: "bisect the failing items",
  base: "verify the base alone"
};
function formatStepStage({ kind, turn, train }) {
  if (train) return TRAIN_CHECK_LABELS[train];
  if (!turn) return kind === "turn" ? kind : STEP_KIND_LABELS[kind];
  return [...turn.stage, ...turn.purpose === "work" ? [] : [turn.purpose.replace("_", "-")]].join(" \xB7 ");
}
function describeStepOutcome({ endedAt, passed, flaky, turn, kind }) {
  const { result, failure } = turn ?? {};
  const replaceUnderscores = (resultValue2) => resultValue2.replaceAll("_", " ");
  if (endedAt === null) return { label: "running", tone: "busy", summary: "" };
  if (flaky) return { label: "passed on the second run (flaky)", tone: "warn", summary: "" };
  if (passed !== null) return { label: passed ? "passed" : "failed", tone: passed ? "good" : "bad", summary: "" };
  if (failure)
    return { label: `no result (${replaceUnderscores(failure.kind)})`, tone: "bad", summary: failure.message };
  if (!result) return { label: turn || kind === "verify" ? "no result" : "ended", tone: "idle", summary: "" };
  if (result.returns === "text") return { label: "answered", tone: "good", summary: result.value };
  if (result.returns === "plan")
    return { label: `planned ${formatCount(result.value.items.length, "item")}`, tone: "good", summary: "" };
  const resultValue = result.returns === "report" ? result.value.outcome : result.value.verdict;
  const tone = ["done", "approve", "all_done"].includes(resultValue) ? "good" : "warn";
  return { label: replaceUnderscores(resultValue), tone, summary: result.value.summary };
}
function listAnsweredQuestions({ plan, answers, attention }) {
  const isAwaitingAnswers = attention.some(({ cause }) => cause === "questions");
  const unanswered = (plan?.questions ?? []).filter(
    ({ question }) => !answers.some((entry) => entry.question.includes(question))
  );
  const defaults = isAwaitingAnswers ? [] : unanswered.map((entry) => ({ question: entry.question, answer: `${entry.default} (default taken)` }));
  return [...defaults, ...answers];
}
function getPendingPlan({ plan, attention }) {
  return attention.some(({ cause }) => cause === "plan") ? plan : null;
}
function selectVisibleItems(items, maxCount, preferredIds = /* @__PURE__ */ new Set()) {
  if (items.length <= maxCount) return [...items];
  const getRank = (item) => {
    if (item.step !== null) return 0;
    if (item.reason !== null && item.phase !== "dropped") return item.waitsFor.length > 0 ? 3 : 1;
    return preferredIds.has(item.id) ? 2 : item.status === "done" ? 5 : 4;
  };
  const selected = new Set(items.toSorted((a, b) => getRank(a) - getRank(b)).slice(0, Math.max(maxCount, 0)));
  return items.filter((item) => selected.has(item));
}

export {
  escapeInlineMarkdown,
  formatCodeSpan,
  formatCodeBlock,
  formatQuote,
  truncateMarkdown,
  formatTable,
  formatDetails,
  joinBlocks,
  CAUSE_DESCRIPTIONS,
  formatLogsCommand,
  formatNextStep,
  PHASE_DISPLAY,
  RUN_STATE_DISPLAY,
  formatProgress,
  formatHeadline,
  formatItemName,
  getStepOwnerId,
  formatNameList,
  formatAttentionTitle,
  formatItemStatus,
  formatStepStage,
  describeStepOutcome,
  listAnsweredQuestions,
  getPendingPlan,
  selectVisibleItems
};
