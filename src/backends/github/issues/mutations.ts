import type { IssueRecord } from "../../../schema/issue-records.ts";
import { computeDigest } from "../../../util/digest.ts";
import type { Mutation } from "../api/graphql.ts";
import { isRequestLabel, type LabelIds } from "./labels.ts";
import { formatMarker, generateNonce } from "./record.ts";
import type { IssueChange } from "./writes.ts";

interface MutationPayload {
  issue?: { updatedAt: string };
  labelable?: { updatedAt: string };
  commentEdge?: { node: { id: string } };
}

export interface IssueMutation extends Mutation {
  /** Recorded before a write that could be mistaken for a user's, or that must not be repeated. */
  pendingChange?: IssueRecord["pendingChange"];
  pendingComment?: IssueRecord["pendingComment"];
  /** Returns the changes to the record after the write succeeds. */
  getRecordUpdate(issueRecord: IssueRecord, payload: MutationPayload): Partial<IssueRecord>;
}

export function createIssueMutation(issueRecord: IssueRecord, change: IssueChange, labelIds: LabelIds): IssueMutation {
  const { nodeId } = issueRecord;
  switch (change.kind) {
    case "body":
      return {
        name: "updateIssue",
        input: { id: nodeId, body: formatMarker("run") + change.text },
        getRecordUpdate: () => ({ bodyDigest: computeDigest(change.text) }),
      };
    case "comment":
      return createCommentMutation(issueRecord, change.text);
    case "add_labels":
    case "remove_labels": {
      const added = change.kind === "add_labels" ? change.labels : [];
      return {
        name: change.kind === "add_labels" ? "addLabelsToLabelable" : "removeLabelsFromLabelable",
        input: { labelableId: nodeId, labelIds: change.labels.map((label) => labelIds[label]) },
        select: "labelable { ... on Issue { updatedAt } }",
        pendingChange: added.some(isRequestLabel) ? { labels: added } : undefined,
        getRecordUpdate: (current, { labelable }) => ({
          labels: [...current.labels.filter((label) => !change.labels.includes(label)), ...added],
          lastWriteAt: labelable?.updatedAt,
        }),
      };
    }
    case "close":
    case "reopen": {
      const closed = change.kind === "close";
      return {
        name: closed ? "closeIssue" : "reopenIssue",
        input: { issueId: nodeId, ...(closed && { stateReason: change.reason }) },
        select: "issue { updatedAt }",
        pendingChange: { state: closed ? "closed" : "open" },
        getRecordUpdate: (_, { issue }) => ({
          closed,
          isClosedWithItem: closed,
          lastWriteAt: issue?.updatedAt,
          [closed ? "closedAt" : "reopenedAt"]: issue?.updatedAt,
        }),
      };
    }
  }
}

function createCommentMutation({ nodeId, commentId }: IssueRecord, text: string): IssueMutation {
  const update = { commentDigest: computeDigest(text), isLocked: undefined };
  if (commentId) {
    const input = { id: commentId, body: formatMarker() + text };
    return { name: "updateIssueComment", input, getRecordUpdate: () => update };
  }
  const nonce = generateNonce();
  return {
    name: "addComment",
    input: { subjectId: nodeId, body: formatMarker(nonce) + text },
    select: "commentEdge { node { id } }",
    pendingComment: { nonce, startedAt: Date.now() },
    getRecordUpdate: (_, { commentEdge }) => ({
      ...update,
      commentId: commentEdge?.node.id,
      pendingComment: undefined,
    }),
  };
}
