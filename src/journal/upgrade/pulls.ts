import { upgradeMergeRecord } from "./merges.ts";

import { renameKeys } from "./rename-keys.ts";

const PULL_KEYS = { id: "nodeId", text: "textDigest", refused: "rejectedRetarget", inQueue: "isInMergeQueue" };
const UNMANAGED_PULL_KEYS = { seen: "handledRevision", asked: "requestedAt" };

/** Returns the event that replaces the format 1 record `key`, or undefined if that is not a key for pull requests. */
export function upgradePullRecord(key: string, value: unknown): object | undefined {
  const [, kind = "", item] = /^pr:(\w+)(?::(.*))?$/s.exec(key) ?? [];
  switch (kind) {
    case "pull":
      return { type: "pull_recorded", item, record: upgradePull(Object(value)) };
    case "check":
      return { type: "check_written", item, record: upgradeCheck(Object(value)) };
    case "ci":
      return { type: "ci_recorded", item, record: value };
    case "merge":
      return { type: "merge_attempted", item, record: upgradeMergeRecord(value) };
    case "superseded":
      return { type: "review_superseded" };
    case "kept":
      return { type: "joins_kept", branches: value };
    case "queue":
      return { type: "queue_checked", conclusions: value };
    default:
      if (!/^\d+$/.test(kind)) return undefined;
      return { type: "unmanaged_pull_recorded", pull: Number(kind), record: renameKeys(value, UNMANAGED_PULL_KEYS) };
  }
}

function upgradePull(record: Record<string, unknown>): unknown {
  return renameKeys(record.state === "gone" ? { ...record, state: "untracked" } : record, PULL_KEYS);
}

function upgradeCheck({ by, ...record }: Record<string, unknown>): object {
  const writers = Object.entries(Object(by)).map(([writer, check]) => [
    writer,
    renameKeys(check, { open: "inProgressId" }),
  ]);
  return { ...record, writers: Object.fromEntries(writers) };
}
