// Decides whether a user objects to a merge. An objection needs no write access: whoever can make the change can object.
import { type MergeBlocker, type MergeRecord, OBJECTION_CODES, type Objection } from "../../schema/pull-records.ts";
import type { Item } from "../state/item.ts";
import { getItem, type State } from "../state/state.ts";

export const BLOCKED_LABEL = "muster:blocked";

/** Matches a lower-case label name in which each run of other characters than letters and digits is one space. */
const DO_NOT_MERGE_PATTERN = /\b((do ?not|don ?t|no|never) ?merge(?! conflict| commit)|dnm)\b/;

/** What the backend has read about the issue of an item. */
export interface IssueFacts {
  number: number;
  isClosed: boolean;
  labels: string[];
  /** Comparable with `IssueRecord.textDigest`. */
  textDigest: string;
  /** The incomplete issues that block it, by link or by its text, as `#12` or `owner/repo#12`. */
  openBlockers: string[];
}

export interface ObjectionFacts {
  pullLabels: string[];
  /** By item id. Omits an issue that was deleted or transferred. */
  issues: Map<string, IssueFacts>;
}

function isObjection(blocker: MergeBlocker): blocker is Objection {
  return OBJECTION_CODES.some((code) => code === blocker.code);
}

/** Returns the last attempt of `merge: auto` for `item` if an objection blocked it and no retry is pending. */
export function getObjectedMerge(state: State, item: Item): MergeRecord | undefined {
  const record = state.github.merges.get(item.id);
  return record && record.fingerprint !== null && isObjection(record.blocker) && !item.progress.end
    ? record
    : undefined;
}

/** Returns the items whose issues can block the pull request of `item`. The root item has the tracking issue. */
export function listObjectionSources(state: State, item: Item): Item[] {
  const delivered = item === state.rootItem ? state.order.filter(({ derived }) => derived.accepted) : [item];
  return [...delivered, state.rootItem].filter(({ delivery }) => delivery.issue !== null);
}

/** Returns the first objection to merging the pull request of `item`, or null. An edit counts only if `unattended`. */
export function findObjection(state: State, item: Item, facts: ObjectionFacts, unattended: boolean): Objection | null {
  const label = facts.pullLabels.find(isBlockingLabel);
  if (label !== undefined) return { code: "pull_labeled", detail: label };
  for (const source of listObjectionSources(state, item)) {
    const issue = facts.issues.get(source.id);
    const objection =
      issue && (findIssueObjection(state, item, source, issue) ?? (unattended && findEdit(state, source, issue)));
    if (objection) return objection;
  }
  return null;
}

function isBlockingLabel(name: string): boolean {
  const lowerCase = name.toLowerCase();
  return lowerCase === BLOCKED_LABEL || DO_NOT_MERGE_PATTERN.test(lowerCase.replace(/[^a-z\d]+/g, " "));
}

function findIssueObjection(state: State, item: Item, source: Item, facts: IssueFacts): Objection | null {
  const { number: issue } = facts;
  const record = state.github.issues.get(source.id);
  // muster's own status label is removed only after the pull requests are synchronized.
  const musterLabels = [...(record?.labels ?? []), ...(record?.pendingChange?.labels ?? [])];
  const isStatusLabel = (name: string): boolean =>
    !record?.keepsBlockedLabel && musterLabels.some((label) => label === name.toLowerCase());
  const label = facts.labels.find((name) => isBlockingLabel(name) && !isStatusLabel(name));
  if (label !== undefined) return { code: "issue_labeled", issue, detail: label };

  // muster itself closes the tracking issue once every item has ended.
  const canBeClosedByMuster = source === state.rootItem && state.order.every(({ progress }) => progress.end);
  // A reopening counts once it is recorded. Recorded after the merge, it would be a request to rework the item.
  if ((facts.isClosed || record?.closed) && !canBeClosedByMuster) return { code: "issue_closed", issue, detail: "" };

  const satisfied = listSatisfiedBlockers(state, item, source);
  const blockers = facts.openBlockers.filter((name) => !satisfied.has(name));
  return blockers.length > 0 ? { code: "issue_blocked", issue, detail: blockers.slice(0, 5).join(", ") } : null;
}

/** Returns the run's own issues that do not block: the plan orders them, or they are merged before or with `item`. */
function listSatisfiedBlockers(state: State, item: Item, source: Item): Set<string> {
  const items = [
    ...source.plan.spec.depends_on.map((id) => getItem(state, id)),
    ...listObjectionSources(state, item),
    ...state.order.filter(({ progress }) => progress.end === "merged" || progress.end === "completed"),
  ];
  return new Set(items.map(({ delivery }) => `#${delivery.issue}`));
}

/** muster writes the text of the tracking issue, so only an item's issue can have an edit. */
function findEdit(state: State, source: Item, { number: issue, textDigest }: IssueFacts): Objection | null {
  const record = state.github.issues.get(source.id);
  if (source === state.rootItem || !record) return null;
  if (record.hasUnapprovedEdit) return { code: "issue_edit_unapproved", issue, detail: "" };
  const isEdited = source.review.hasUnreviewedEdit || textDigest !== record.textDigest;
  return isEdited ? { code: "issue_edited", issue, detail: "" } : null;
}
