import { renameKeys } from "./rename-keys.ts";

const ISSUE_KEYS = {
  node: "nodeId",
  ended: "isClosedWithItem",
  gone: "isDeleted",
  locked: "isLocked",
  linked: "isLinked",
  comment: "commentId",
  said: "commentDigest",
  body: "bodyDigest",
  text: "textDigest",
  edited: "isEdited",
  withheld: "hasUnapprovedEdit",
  declared: "declaredBlockers",
  from: "commandCursor",
  fed: "feedbackCursor",
  wroteAt: "lastWriteAt",
  doing: "pendingChange",
};
const PENDING_COMMENT_KEYS = { mark: "nonce", at: "startedAt" };
const PENDING_CREATION_KEYS = { ids: "itemIds", mark: "nonce", after: "afterNumber" };

/** Returns the event that replaces the format 1 record `key`, or undefined if that is not a key for issues. */
export function upgradeIssueRecord(key: string, value: unknown): object | undefined {
  const [, prefix = key, id] = /^(issue|issues:refusing):(.*)$/s.exec(key) ?? [];
  switch (prefix) {
    case "issue":
      return { type: "issue_recorded", item: id, record: upgradeIssue(Object(value)) };
    case "issues:creating":
      return { type: "issues_creating", ...(value !== null && { batch: renameKeys(value, PENDING_CREATION_KEYS) }) };
    case "issues:heard":
      return { type: "issues_polled", until: value };
    case "issues:reactions":
      return { type: "reactions_pending", reactions: value ?? {} };
    case "issues:refusing":
      return value === null ? { type: "request_handled" } : { type: "refusal_claimed", refusedRequest: id };
    default:
      return undefined;
  }
}

function upgradeIssue({ posting, ...record }: Record<string, unknown>): unknown {
  const pendingComment = renameKeys(posting, PENDING_COMMENT_KEYS);
  return renameKeys(posting === undefined ? record : { ...record, pendingComment }, ISSUE_KEYS);
}
