import type { PullPlan } from "../../../engine/landing/branches.ts";
import type { Item } from "../../../engine/state/item.ts";
import { getItem, type State } from "../../../engine/state/state.ts";
import { needsRiskApproval } from "../../../engine/view/attention.ts";
import { sanitizeCommitMessage } from "../../../git/commit-message.ts";
import { formatBlocker } from "../../../report/landing.ts";
import { computeDigest } from "../../../util/digest.ts";
import { escapeInlineMarkdown, formatCodeSpan, joinBlocks, truncateMarkdown } from "../../../util/markdown.ts";
import { toSingleLine } from "../../../util/text.ts";
import { getEvidence } from "./evidence.ts";

const MAX_BODY_LENGTH = 65_000;

/** Distinguishes a pull request that muster opened, but crashed before recording, from one that a user opened. */
export function formatPullMarker(branch: string): string {
  return `<!-- muster:pull ${branch} -->`;
}

export function hashPullText(state: State, item: Item, plan: PullPlan): string {
  return computeDigest([
    item.plan.spec.title,
    formatPullNotes(state, item, plan),
    formatOriginLine(state, item),
    getEvidence(state, item).digest,
  ]);
}

export function formatPullText(state: State, item: Item, plan: PullPlan): { title: string; body: string } {
  const notes = formatPullNotes(state, item, plan).map((note) => `- ${note}`);
  const body = joinBlocks(formatOriginLine(state, item), notes.join("\n"), getEvidence(state, item).markdown);
  return {
    title: formatPullTitle(state, item),
    body: joinBlocks(formatPullMarker(plan.branch), truncateMarkdown(body, MAX_BODY_LENGTH)),
  };
}

/** A squash merge copies the title to a commit message, where a closing keyword would take effect. */
function formatPullTitle(state: State, item: Item): string {
  const title = item.plan.spec.title.trim() || state.order.map(({ plan }) => plan.spec.title).join(", ");
  return sanitizeCommitMessage(toSingleLine(title)) || `Run ${state.started.run}`;
}

/** Uses no closing keyword, because a merge during rework would close an unfinished issue. */
function formatOriginLine(state: State, item: Item): string {
  const run = `muster run ${formatCodeSpan(state.started.run)}`;
  if (item.delivery.issue) return `For #${item.delivery.issue}, by ${run}.`;
  return item === state.rootItem ? `By ${run}.` : `Item ${formatCodeSpan(item.id)} of ${run}.`;
}

function formatItemReference(item: Item): string {
  return item.delivery.pull
    ? `#${item.delivery.pull}`
    : `item ${formatCodeSpan(item.id)} (${escapeInlineMarkdown(item.plan.spec.title, 80)})`;
}

function formatPullNotes(state: State, item: Item, { parents, target }: PullPlan): string[] {
  const base = formatCodeSpan(state.started.branch);
  const missing = (item.delivery.desiredTip?.missing ?? [])
    .map((id) => formatItemReference(getItem(state, id)))
    .join(", ");
  const mergeRecord = state.github.merges.get(item.id);
  const incompatibleParents = parents.filter(({ id }) => item.plan.incompatibleIds.includes(id));
  const queueObjection = state.github.pulls.get(item.id)?.queueEntry?.objection;
  return [
    parents.length > 0 &&
      `**Merge ${parents.map(formatItemReference).join(" and ")} first.** muster then moves this pull request to ${base} and marks it ready.`,
    incompatibleParents.length > 0 &&
      `It builds on ${incompatibleParents.map(formatItemReference).join(" and ")} because they failed ${formatCodeSpan("verify")} together.`,
    parents.length === 0 &&
      target !== state.started.branch &&
      `What it builds on is merged. muster is moving it to ${base}.`,
    missing && `**Missing:** it goes without the code of ${missing}, which could not be finished, so it is a draft.`,
    needsRiskApproval(state, item) &&
      `**It changes a public API,** so it waits for a person. Read it, then mark it ready for review or comment ${formatCodeSpan("/muster answer approved")}.`,
    formatCiNote(state, item, target),
    queueObjection &&
      `**Removed from the merge queue:** ${escapeInlineMarkdown(formatBlocker(queueObjection), 500)}. Then run ${formatCodeSpan("muster land")} again.`,
    mergeRecord !== undefined &&
      // This wait ends without a user's action, and a note would cost one edit of each pull request.
      mergeRecord.blocker.code !== "verify_pending" &&
      mergeRecord.head === item.delivery.desiredTip?.head.commit &&
      `**Not merged yet:** ${escapeInlineMarkdown(formatBlocker(mergeRecord.blocker), 500)}.`,
  ].filter((note): note is string => Boolean(note));
}

function formatCiNote(state: State, item: Item, target: string): string | null {
  const ciRecord = state.github.ci.get(item.id);
  if (ciRecord && ciRecord.head === item.delivery.desiredTip?.head.commit) {
    if (ciRecord.baseFailure?.head === ciRecord.head) {
      const checks = escapeInlineMarkdown(ciRecord.baseFailure.checks.join(", "), 500);
      return `**CI fails on the base too** (${checks}), so no fix is spent on that. This pull request catches up by itself when ${formatCodeSpan(state.started.branch)} is repaired.`;
    }
    if (ciRecord.state !== "approval") return null;
    return "**CI is waiting for approval.** Someone with write access must approve its workflow runs here. With an App key or a personal token for muster, they start by themselves.";
  }
  const branchFilterNote =
    target === state.started.branch ? "" : " CI that is limited to the base branch starts when this targets it.";
  return `**No checks ran** on this commit so far, apart from muster's own.${branchFilterNote}`;
}
