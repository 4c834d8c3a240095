// Plans the writes that make a run's issues match its state. Pure.
import { BLOCKED_LABEL } from "../../../engine/landing/objections.ts";
import type { Item } from "../../../engine/state/item.ts";
import { memoizeByVersion } from "../../../engine/state/memoize.ts";
import { canOwnIssues, ROOT_ITEM_ID, type State } from "../../../engine/state/state.ts";
import { createRunView, type ItemView } from "../../../engine/view/view.ts";
import { formatTrackingIssueBody } from "../../../report/tracking.ts";
import type { IssueRecord, Label, PendingCreation } from "../../../schema/issue-records.ts";
import { computeDigest } from "../../../util/digest.ts";
import { truncateMarkdown } from "../../../util/markdown.ts";
import type { Mutation } from "../api/graphql.ts";
import { getItemsWithIssues } from "./record.ts";
import { buildRunIndex, formatItemComment, formatRunComment, MAX_BODY_LENGTH, type RunIndex } from "./text.ts";

const MAX_SUB_ISSUES = 100;
const MAX_BLOCKERS = 50;

export type IssueChange =
  | { kind: "body" | "comment"; text: string }
  | { kind: "add_labels" | "remove_labels"; labels: Label[] }
  | { kind: "close"; reason: "COMPLETED" | "NOT_PLANNED" }
  | { kind: "reopen" };

/** `id` is an item's id. */
export type IssueWrite =
  /** Finds the issues of a batch whose creation was interrupted. */
  | { kind: "confirm_creation"; batch: PendingCreation }
  | { kind: "create"; id: string }
  | { kind: "react"; commentId: string; succeeded: boolean }
  /** Reads an issue that has no record yet, or an unconfirmed write. */
  | { kind: "confirm"; id: string; issue: number; issueRecord: IssueRecord | undefined }
  | { kind: "update"; id: string; issueRecord: IssueRecord; changes: IssueChange[] }
  | { kind: "link"; id: string; links: Mutation[] };
export type IssueWriteKind = IssueWrite["kind"];
export type IssueWriteOf<Kind extends IssueWriteKind> = Extract<IssueWrite, { kind: Kind }>;

const PLANNERS: Record<IssueWriteKind, (state: State, webUrl: string) => Iterable<IssueWrite>> = {
  confirm_creation: ({ github: { pendingCreation: batch } }) => (batch ? [{ kind: "confirm_creation", batch }] : []),
  create: planCreations,
  react: ({ github }) =>
    Object.entries(github.pendingReactions).map(([commentId, succeeded]) => ({ kind: "react", commentId, succeeded })),
  confirm: planConfirmations,
  // A driver asks several times for each state whether it is synced, and this plan formats every body and comment.
  update: memoizeByVersion((state, webUrl: string) => [...planUpdates(state, webUrl)]),
  link: planLinks,
};

export function* planIssueWrites(state: State, webUrl: string, kinds: IssueWriteKind[]): Generator<IssueWrite> {
  if (canOwnIssues(state)) for (const kind of kinds) yield* PLANNERS[kind](state, webUrl);
}

function* planCreations(state: State): Generator<IssueWrite> {
  if (state.cancelled) return;
  for (const { id, delivery } of [state.rootItem, ...(state.boardSeeded ? state.items.values() : [])])
    if (delivery.issue === null) yield { kind: "create", id };
}

function* planConfirmations(state: State): Generator<IssueWrite> {
  for (const { id, delivery } of getItemsWithIssues(state)) {
    const issueRecord = state.github.issues.get(id);
    if (!issueRecord || issueRecord.pendingChange || issueRecord.pendingComment)
      yield { kind: "confirm", id, issue: delivery.issue, issueRecord };
  }
}

function* planUpdates(state: State, webUrl: string): Generator<IssueWrite> {
  const index = buildRunIndex(createRunView(state), webUrl);
  const hasOwnComment = (id: string): boolean =>
    Boolean(index.items.get(id)?.issue) && !state.github.issues.get(id)?.isLocked;
  for (const item of getItemsWithIssues(state)) {
    const issueRecord = state.github.issues.get(item.id);
    if (!issueRecord || issueRecord.isDeleted) continue;
    const view = index.items.get(item.id);
    const { reply } = issueRecord;
    const changes = [
      ...(view ? [] : planBodyChange(issueRecord, index)),
      ...planCommentChange(
        issueRecord,
        view ? formatItemComment(index, view, reply) : formatRunComment(index, reply, hasOwnComment),
      ),
      ...planLabelChanges(item, issueRecord, getDesiredLabels(index, view)),
      ...planStateChange(issueRecord, view ? getDesiredIssueState(item) : getDesiredTrackingState(state, index)),
    ];
    if (changes.length > 0) yield { kind: "update", id: item.id, issueRecord, changes };
  }
}

const PHASE_LABELS: Record<ItemView["phase"], Label> = {
  todo: "muster:todo",
  working: "muster:in-progress",
  in_review: "muster:in-review",
  blocked: "muster:blocked",
  dropped: "muster:blocked",
  accepted: "muster:done",
  merged: "muster:done",
  completed: "muster:done",
};

function getDesiredLabels({ view, attention }: RunIndex, item: ItemView | undefined): Label[] {
  const attentionLabels: Label[] = (item ? attention.has(item.id) : attention.size > 0)
    ? ["muster:needs-attention"]
    : [];
  if (!item) return attentionLabels;
  return [
    view.state === "cancelled" && item.status !== "done" ? "muster:blocked" : PHASE_LABELS[item.phase],
    ...attentionLabels,
  ];
}

/** The reason to close an issue with, `open` while work on it continues, or null to leave it unchanged. */
type DesiredIssueState = "COMPLETED" | "NOT_PLANNED" | "open" | null;

function getDesiredIssueState({ progress: { end }, derived: { accepted } }: Item): DesiredIssueState {
  if (end === "merged") return "COMPLETED";
  return end === "dropped" ? "NOT_PLANNED" : end || accepted ? null : "open";
}

function getDesiredTrackingState(state: State, { view }: RunIndex): DesiredIssueState {
  if (state.cancelled) return "NOT_PLANNED";
  return view.state === "done" && state.order.every(({ progress }) => progress.end !== null) ? "COMPLETED" : "open";
}

function planStateChange({ closed, isClosedWithItem }: IssueRecord, desiredState: DesiredIssueState): IssueChange[] {
  if (desiredState === null) return [];
  if (desiredState === "open") return closed && isClosedWithItem ? [{ kind: "reopen" }] : [];
  return closed || isClosedWithItem ? [] : [{ kind: "close", reason: desiredState }];
}

/** Adds and removes labels instead of setting them, to preserve a label that a user has just added. */
function planLabelChanges(
  item: Item,
  { labels, keepsBlockedLabel }: IssueRecord,
  desiredLabels: Label[],
): IssueChange[] {
  const keptLabels = keepsBlockedLabel && !item.progress.end ? [...desiredLabels, BLOCKED_LABEL] : desiredLabels;
  const changes = [
    { kind: "add_labels", labels: desiredLabels.filter((label) => !labels.includes(label)) },
    { kind: "remove_labels", labels: labels.filter((label) => !keptLabels.includes(label)) },
  ] as const;
  return changes.filter((change) => change.labels.length > 0);
}

function planCommentChange({ commentDigest, pendingComment }: IssueRecord, text: string): IssueChange[] {
  return computeDigest(text) === commentDigest || pendingComment ? [] : [{ kind: "comment", text }];
}

function planBodyChange({ bodyDigest }: IssueRecord, { view, webUrl }: RunIndex): IssueChange[] {
  const text = truncateMarkdown(formatTrackingIssueBody(view, { repository: webUrl }), MAX_BODY_LENGTH);
  return computeDigest(text) === bodyDigest ? [] : [{ kind: "body", text }];
}

/**
 * Yields, for each issue not yet linked, its links to the tracking issue and to its dependencies, up to GitHub's
 * limits.
 */
function* planLinks(state: State): Generator<IssueWrite> {
  const getNodeId = (id: string): string | undefined =>
    state.github.issues.get(id)?.isDeleted ? undefined : state.github.issues.get(id)?.nodeId;
  const trackingNodeId = getNodeId(ROOT_ITEM_ID);
  for (const {
    id,
    plan: { position, spec },
  } of state.order) {
    const issueId = getNodeId(id);
    if (!issueId || state.github.issues.get(id)?.isLinked) continue;
    const blockers = spec.depends_on.slice(0, MAX_BLOCKERS).flatMap((dependencyId) => getNodeId(dependencyId) ?? []);
    const links: Mutation[] = blockers.map((blockingIssueId) => ({
      name: "addBlockedBy",
      input: { issueId, blockingIssueId },
    }));
    if (trackingNodeId && position <= MAX_SUB_ISSUES)
      links.push({ name: "addSubIssue", input: { issueId: trackingNodeId, subIssueId: issueId } });
    yield { kind: "link", id, links };
  }
}
