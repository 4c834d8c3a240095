// What the journal stores about GitHub pull requests.
import type { Static } from "typebox";
import * as Type from "typebox";
import { Count, defineEnum, defineEvent, defineNullable, defineStrictObject, Text, Texts } from "./primitives.ts";

const Optional = Type.Optional;
const Flag = Type.Boolean();

export const OBJECTION_CODES = [
  "pull_labeled",
  "issue_labeled",
  "issue_closed",
  "issue_blocked",
  "issue_edited",
  "issue_edit_unapproved",
] as const;

/** A user's change to a pull request or to the issue `issue` that blocks the merge. */
const Objection = defineStrictObject({
  code: defineEnum([...OBJECTION_CODES]),
  issue: Optional(Count),
  /** The label, or the names of the blocking issues. Untrusted text. */
  detail: Text,
});
export type Objection = Static<typeof Objection>;

/** An item's latest pull request, as muster last wrote or read it. */
const PullRecord = defineStrictObject({
  number: Count,
  nodeId: Text,
  branch: Text,
  base: Text,
  /** `closed` means closed by a user, who may reopen it. An `untracked` pull request is not polled again. */
  state: defineEnum(["open", "closed", "untracked"]),
  /** The draft state that muster last set. Null if muster does not manage it. */
  draft: defineNullable(Flag),
  /** A digest of the title and body. Null if a user wrote them. */
  textDigest: defineNullable(Text),
  /** The target that GitHub rejected and the head at that time, for example after a user stacked the pull request. */
  rejectedRetarget: Optional(Text),
  /** GitHub rejects pushes to a branch that is in a merge queue. */
  isInMergeQueue: Optional(Flag),
  /**
   * Set from just before muster adds it to the merge queue, by `merge: auto` if `unattended`. Kept after it has left the
   * queue only while `objection` stands.
   */
  queueEntry: Optional(defineStrictObject({ unattended: Flag, objection: Optional(Objection) })),
});
export type PullRecord = Static<typeof PullRecord>;

/** `inProgressId` is the ID of a check run that is still in progress. */
const WrittenCheck = Optional(defineStrictObject({ digest: Text, inProgressId: Optional(Count) }));

const CheckRecord = defineStrictObject({
  commit: Text,
  passed: Flag,
  writers: defineStrictObject({ app: WrittenCheck, token: WrittenCheck, status: WrittenCheck }),
});
export type CheckRecord = Static<typeof CheckRecord>;

/**
 * GitHub treats an App's check runs, a workflow token's check runs and commit statuses as distinct, even with the same
 * name.
 */
export type CheckWriter = keyof CheckRecord["writers"];

/** The last commit that CI may have run on. */
const CiRecord = defineStrictObject({
  head: Text,
  state: defineEnum(["started", "approval", "unseen"]),
  /** The checks that failed on the commit `head` because they fail on the base. Kept until CI has another result. */
  baseFailure: Optional(defineStrictObject({ head: Text, checks: Texts })),
});
export type CiRecord = Static<typeof CiRecord>;

/** A reason why the result of `verify` does not allow a merge. */
const VerifyBlocker = defineStrictObject({ code: defineEnum(["verify_pending", "verify_flaky", "base_failing"]) });
export type VerifyBlocker = Static<typeof VerifyBlocker>;

/** A reason why a pull request was not merged, although the run's state allows it. */
const MergeBlocker = Type.Union([
  defineStrictObject({
    code: defineEnum([
      "stale_head",
      "changed_since_review",
      "in_merge_queue",
      "draft",
      "ci_broken",
      "conflict",
      "behind_base",
      "ci_needs_approval",
      "ci_unfinished",
      "ci_unreadable",
      "ci_unreadable_unstable",
      "review_missing",
      "rule_unmet",
      "rule_unmet_without_checks",
      "mergeability_unknown",
      "dequeued",
      "ci_outdated",
      "ci_untriggered",
      "cannot_queue",
      "merge_in_progress",
    ]),
  }),
  defineStrictObject({
    code: defineEnum(["changes_requested", "ci_failed", "rejected", "stack_rejected"]),
    /** The reviewer's login, the names of the failed checks, or GitHub's message. Untrusted text. */
    detail: Text,
  }),
  VerifyBlocker,
  Objection,
]);
export type MergeBlocker = Static<typeof MergeBlocker>;

/** Returns the form in which `MergeRecord.fingerprint` stores `blocker`. */
export function getBlockerKey(blocker: MergeBlocker): string {
  if ("issue" in blocker) return `${blocker.code}:${blocker.issue}:${blocker.detail}`;
  return "detail" in blocker ? `${blocker.code}:${blocker.detail}` : blocker.code;
}

/** The last attempt of `merge: auto` that did not merge the pull request. */
const MergeRecord = defineStrictObject({
  head: Text,
  /** The result of `getMergeFingerprint` at that attempt. Null once it has changed. */
  fingerprint: defineNullable(Text),
  blocker: MergeBlocker,
  /** True if `head` has ever been in the merge queue. */
  queued: Flag,
  /** True if `verify_flaky` blocked an earlier attempt to merge `head`. */
  wasFlaky: Optional(Flag),
});
export type MergeRecord = Static<typeof MergeRecord>;

/** The record, in the repository log, of a pull request that no open run owns. */
export const UnmanagedPullRecord = defineStrictObject({
  /** The head commit and base branch that were last handled. Empty if a new check is required. */
  handledRevision: Text,
  /** When a user with write access last requested a review. Later commits are reviewed too. */
  requestedAt: Optional(Text),
  run: Optional(Text),
});
export type UnmanagedPullRecord = Static<typeof UnmanagedPullRecord>;

export const PULL_EVENTS = [
  defineEvent("pull_recorded", { item: Text, record: PullRecord }),
  defineEvent("check_written", { item: Text, record: CheckRecord }),
  defineEvent("ci_recorded", { item: Text, record: CiRecord }),
  defineEvent("merge_attempted", { item: Text, record: MergeRecord }),
  /** Another run has taken over the review of a user's pull request. */
  defineEvent("review_superseded", {}),
  /** All join branches that are retained, because a user pushed to them or GitHub rejected their deletion. */
  defineEvent("joins_kept", { branches: Texts }),
] as const;
