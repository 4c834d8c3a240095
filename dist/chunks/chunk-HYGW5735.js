import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  CAUSE_DESCRIPTIONS
} from "./chunk-IEZ5ZKZU.js";
import {
  escapeWorkflowCommands,
  toSingleLine
} from "./chunk-5SWPIDPY.js";

// src/report/landing.ts
var TOKEN_HINT = "or give muster an App key or a personal token";
var BLOCKER_TEXTS = {
  not_accepted: "it is not accepted as it stands",
  not_on_base: "it has yet to be moved to the base",
  needs_risk_approval: "it changes a public API, and waits for a person",
  needs_turn: "it needs an agent's turn",
  verify_failed: "it fails `verify` on the latest base",
  base_moved: "the base moved while it was being verified",
  apply_conflict: "it conflicts with the base",
  stale_head: "GitHub does not show its latest commit yet",
  changed_since_review: "it no longer is what was reviewed",
  in_merge_queue: "it is in the merge queue",
  draft: "it is a draft",
  ci_broken: "a workflow run could not start, or failed outside its jobs",
  conflict: "it conflicts with the base",
  behind_base: "it must first catch up with the base",
  ci_needs_approval: "CI is waiting for approval",
  ci_unfinished: "CI has not finished",
  ci_unreadable: "muster's token cannot read its checks",
  ci_unreadable_unstable: "a check has failed or not finished, and muster's token cannot read which",
  review_missing: "a required review is missing",
  rule_unmet: "a required check or another rule of the base is not met",
  rule_unmet_without_checks: "a required check or another rule of the base is not met (no checks ran)",
  mergeability_unknown: "GitHub has not yet worked out whether it can be merged",
  dequeued: "it was taken out of the merge queue, and only `muster land` puts it back",
  ci_outdated: "CI ran on an earlier commit, but not on this one",
  ci_untriggered: `no CI ran, and the workflow's own token cannot start it. Merge it yourself, ${TOKEN_HINT}`,
  cannot_queue: `a merge queue starts no CI for the workflow's own token. Add it to the queue yourself, ${TOKEN_HINT}`,
  merge_in_progress: "GitHub is still merging it",
  verify_pending: "the tree that merging it would make has not passed `verify` yet",
  verify_flaky: "`verify` failed once, and passed when it ran again. Merge it yourself or with `muster land`, or push a fix for the flaky check",
  base_failing: "`verify` fails on the base, with or without it. Repair the base"
};
function formatBlocker(blocker) {
  switch (blocker.code) {
    case "stopped":
      return `it ${CAUSE_DESCRIPTIONS[blocker.cause]}`;
    case "needs_attention":
      return blocker.reason;
    case "missing_code":
      return `It lacks the code of item ${blocker.itemIds.join(", ")}`;
    case "unmerged_parents": {
      const names = blocker.parents.map(({ id, delivery }) => delivery.pull ? `#${delivery.pull}` : `item ${id}`);
      return `${names.join(" and ")} must be merged first`;
    }
    case "changes_requested":
      return `${blocker.detail || "a reviewer"} requested changes, and has not approved since`;
    case "ci_failed":
      return `CI failed (${blocker.detail})`;
    case "pull_labeled":
      return `it has the label "${blocker.detail}". Remove the label to clear this`;
    case "issue_labeled":
      return `issue #${blocker.issue} has the label "${blocker.detail}". Remove the label to clear this`;
    case "issue_closed":
      return `issue #${blocker.issue} is closed. Reopen it to clear this, or close this pull request if it is not needed`;
    case "issue_blocked":
      return `issue #${blocker.issue} is blocked by ${blocker.detail}. Complete that, or remove the dependency, to clear this`;
    case "issue_edited":
      return `issue #${blocker.issue} was edited after the approval. To clear this, comment "/muster review" on it, or "/muster retry" for a rework`;
    case "issue_edit_unapproved":
      return `issue #${blocker.issue} has an edit that muster has not used. To clear this, someone with write access comments "/muster retry" on it`;
    case "rejected":
      return blocker.detail;
    case "stack_rejected":
      return `GitHub refused: ${blocker.detail || "a rule is not met"}`;
    default:
      return BLOCKER_TEXTS[blocker.code];
  }
}
function formatBranchBlocker(blocker, state) {
  const { branch: base, run } = state.started;
  const formatResumeHint = (action) => state.cancelled ? "The run is cancelled, so finish and merge its branch yourself." : `\`muster resume ${run}\` ${action}.`;
  switch (blocker.code) {
    case "needs_attention":
      return `${escapeWorkflowCommands(toSingleLine(blocker.reason, 200))} \`muster status ${run}\` has the details.`;
    case "not_accepted":
      return `It is not accepted. \`muster status ${run}\` says what it waits for.`;
    case "needs_turn":
      return `It needs an agent's turn. ${formatResumeHint("continues it")}`;
    case "verify_failed":
      return `It fails \`${state.definition.verify}\` on the latest ${base}. ${formatResumeHint("sends it to its worker")}`;
    case "base_failing":
      return `\`${state.definition.verify}\` fails on ${base} without any item: \`muster logs run --run ${run}\` has the output. Repair ${base}, and land again.`;
    case "base_moved":
      return `${base} moved while it was being verified. Land again.`;
    case "needs_risk_approval":
      return "It changes a public API, so a person must look at it.";
    case "unmerged_parents":
      return "What it builds on is not merged.";
    case "apply_conflict":
      return `It conflicts with ${base}. ${formatResumeHint("sends it to its worker")}`;
    default:
      return `${formatBlocker(blocker)}.`;
  }
}
function formatLandingResult(state, result) {
  const base = state.started.branch;
  const isPull = result.pull !== null;
  const name = isPull ? `#${result.pull} (${toSingleLine(result.item.plan.spec.title, 60)})` : result.item.delivery.desiredTip ? result.branch : `Item ${toSingleLine(result.item.id, 40)}`;
  switch (result.outcome) {
    case "merged":
      return isPull ? `Merged ${name}.` : `Merged ${name} into ${base}.`;
    case "already_merged":
      return `${name} is in ${base} already.`;
    case "queued":
      return `${name} is in the merge queue.`;
    case "blocked":
      if (isPull && result.blocker.code === "base_failing")
        return `${name} is not merged. ${formatBranchBlocker(result.blocker, state)}`;
      return isPull ? `${name} is not merged: ${toSingleLine(formatBlocker(result.blocker))}.` : `${name} was not merged. ${formatBranchBlocker(result.blocker, state)}`;
  }
}

export {
  formatBlocker,
  formatLandingResult
};
