// What the journal stores about GitHub issues.
import type { Static } from "typebox";
import * as Type from "typebox";
import { Count, defineEnum, defineEvent, defineStrictObject, Text, Texts } from "./primitives.ts";

const Optional = Type.Optional;
const Flag = Optional(Type.Boolean());

const Label = defineEnum([
  "muster:todo",
  "muster:in-progress",
  "muster:in-review",
  "muster:blocked",
  "muster:done",
  "muster:needs-attention",
]);
export type Label = Static<typeof Label>;

/** The journal's record of an item's issue. Any difference on GitHub is a user's change. */
const IssueRecord = defineStrictObject({
  /** Incremented on each change to this record, to detect a snapshot that predates one. */
  version: Count,
  nodeId: Text,
  labels: Type.Array(Label),
  closed: Type.Boolean(),
  /** True if the issue was closed because the item ended, so it is reopened with the item. */
  isClosedWithItem: Flag,
  /** True if the issue was deleted or transferred. */
  isDeleted: Flag,
  /** True if muster's last comment was rejected because the issue is locked. */
  isLocked: Flag,
  /** True if its sub-issue and dependency links have been written. */
  isLinked: Flag,
  commentId: Optional(Text),
  /** Digest of muster's comment. */
  commentDigest: Optional(Text),
  /** Digest of the tracking issue's body. */
  bodyDigest: Optional(Text),
  /** Digest of the title and body as last read. */
  textDigest: Optional(Text),
  /** True if the text has changed since the item was last reopened. */
  isEdited: Flag,
  /** True if the text has an edit that no user with write access has approved. */
  hasUnapprovedEdit: Flag,
  /** True while the issue has a user's `muster:blocked` that blocks the merge but did not put an item on hold. */
  keepsBlockedLabel: Flag,
  /** The blockers outside the run that the issue's text declares. */
  declaredBlockers: Optional(Texts),
  /** Database ID of the last comment before muster took over the issue. */
  commandCursor: Count,
  /** Database ID of the last comment that was passed to a worker. */
  feedbackCursor: Count,
  /** GitHub's timestamp of the last approval of the text. */
  approvedAt: Optional(Text),
  /** GitHub's timestamp of muster's last change of labels or state. */
  lastWriteAt: Optional(Text),
  /** GitHub's timestamps of the last close and reopen that were not requests. */
  closedAt: Optional(Text),
  reopenedAt: Optional(Text),
  /** The reply to the last command, in Markdown. */
  reply: Optional(Text),
  /** An unconfirmed change of labels or state. */
  pendingChange: Optional(
    defineStrictObject({ labels: Optional(Type.Array(Label)), state: Optional(defineEnum(["open", "closed"])) }),
  ),
  /** An unconfirmed new comment. */
  pendingComment: Optional(defineStrictObject({ nonce: Text, startedAt: Type.Number() })),
});
export type IssueRecord = Static<typeof IssueRecord>;

/**
 * Issues whose creation is unconfirmed. Each one that exists has a number above `afterNumber`, and a marker with `nonce`
 * and its index in `itemIds`.
 */
const PendingCreation = defineStrictObject({ itemIds: Texts, nonce: Text, afterNumber: Count });
export type PendingCreation = Static<typeof PendingCreation>;

/** Maps the node ID of a command's comment to whether the command was accepted. */
const Reactions = Type.Record(Text, Type.Boolean());
export type Reactions = Static<typeof Reactions>;

export const ISSUE_EVENTS = [
  defineEvent("issue_recorded", { item: Text, record: IssueRecord }),
  /** Without `batch`, no creation is in flight. */
  defineEvent("issues_creating", { batch: Optional(PendingCreation) }),
  /** Every change before `until`, a GitHub timestamp, has been read. */
  defineEvent("issues_polled", { until: Text }),
  /** Replaces the reactions that remain to be posted. */
  defineEvent("reactions_pending", { reactions: Reactions }),
] as const;
