// Format 1 stored merge blockers as sentences. These are that version's sentences, whatever muster prints today.
import { getBlockerKey, type MergeBlocker, type Objection, type VerifyBlocker } from "../../schema/pull-records.ts";

/** Each pattern matches a whole sentence. Its group, if any, is the blocker's `detail`. */
const SENTENCE_PATTERNS: Record<
  Exclude<MergeBlocker["code"], "rejected" | Objection["code"] | VerifyBlocker["code"]>,
  RegExp
> = {
  stale_head: /^GitHub does not show its latest commit yet$/,
  changed_since_review: /^it no longer is what was reviewed$/,
  in_merge_queue: /^it is in the merge queue$/,
  draft: /^it is a draft$/,
  changes_requested: /^(?:a reviewer)?(\S*) requested changes, and has not approved since$/,
  ci_failed: /^CI failed \((.*)\)$/s,
  ci_broken: /^a workflow run could not start, or failed outside its jobs$/,
  conflict: /^it conflicts with the base$/,
  behind_base: /^it must first catch up with the base$/,
  ci_needs_approval: /^CI is waiting for approval$/,
  ci_unfinished: /^CI has not finished$/,
  ci_unreadable: /^muster's token cannot read its checks$/,
  ci_unreadable_unstable: /^a check has failed or not finished, and muster's token cannot read which$/,
  review_missing: /^a required review is missing$/,
  rule_unmet: /^a required check or another rule of the base is not met$/,
  rule_unmet_without_checks: /^a required check or another rule of the base is not met \(no checks ran\)$/,
  mergeability_unknown: /^GitHub has not yet worked out whether it can be merged$/,
  dequeued: /^it was taken out of the merge queue, and only `muster land` puts it back$/,
  ci_outdated: /^CI ran on an earlier commit, but not on this one$/,
  ci_untriggered: /^no CI ran, and the workflow's own token cannot start it\. .*$/,
  cannot_queue: /^a merge queue starts no CI for the workflow's own token\. .*$/,
  merge_in_progress: /^GitHub is still merging it$/,
  stack_rejected: /^GitHub refused: (.*)$/s,
};

function parseBlocker(sentence: unknown): MergeBlocker | undefined {
  for (const [code, pattern] of Object.entries(SENTENCE_PATTERNS)) {
    const [match, detail] = pattern.exec(String(sentence)) ?? [];
    if (match) return { code, ...(detail !== undefined && { detail }) } as MergeBlocker;
  }
  return undefined;
}

/** Any other `why` is kept as text. Any other `seen` is null, or a fingerprint that has not changed its form. */
export function upgradeMergeRecord(value: unknown): object {
  const { seen, why, ...record } = Object(value);
  const seenBlocker = parseBlocker(seen);
  return {
    ...record,
    fingerprint: seenBlocker ? getBlockerKey(seenBlocker) : seen,
    blocker: parseBlocker(why) ?? { code: "rejected", detail: why },
  };
}
