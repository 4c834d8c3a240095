import { expect, test } from "vitest";
import { upgradeLine } from "../../src/journal/upgrade/upgrade.ts";
import { formatBlocker } from "../../src/report/landing.ts";

function upgradeRecord(seen: string | null, why: string) {
  const value = { head: "abc", seen, why, queued: false };
  return upgradeLine({ type: "remembered", key: "pr:merge:1", value, at: 1 }).record;
}

const TOKEN_HINT = "or give muster an App key or a personal token";

// The text is part of the pull request's body, so a different text would cause a write.
test.each([
  ["stale_head", "GitHub does not show its latest commit yet"],
  ["changed_since_review", "it no longer is what was reviewed"],
  ["in_merge_queue", "it is in the merge queue"],
  ["draft", "it is a draft"],
  ["changes_requested:maya", "maya requested changes, and has not approved since"],
  ["changes_requested:", "a reviewer requested changes, and has not approved since"],
  ["ci_failed:CI / test (22), lint", "CI failed (CI / test (22), lint)"],
  ["ci_broken", "a workflow run could not start, or failed outside its jobs"],
  ["conflict", "it conflicts with the base"],
  ["behind_base", "it must first catch up with the base"],
  ["ci_needs_approval", "CI is waiting for approval"],
  ["ci_unfinished", "CI has not finished"],
  ["ci_unreadable", "muster's token cannot read its checks"],
  ["ci_unreadable_unstable", "a check has failed or not finished, and muster's token cannot read which"],
  ["review_missing", "a required review is missing"],
  ["rule_unmet", "a required check or another rule of the base is not met"],
  ["rule_unmet_without_checks", "a required check or another rule of the base is not met (no checks ran)"],
  ["mergeability_unknown", "GitHub has not yet worked out whether it can be merged"],
  ["dequeued", "it was taken out of the merge queue, and only `muster land` puts it back"],
  ["ci_outdated", "CI ran on an earlier commit, but not on this one"],
  ["ci_untriggered", `no CI ran, and the workflow's own token cannot start it. Merge it yourself, ${TOKEN_HINT}`],
  [
    "cannot_queue",
    `a merge queue starts no CI for the workflow's own token. Add it to the queue yourself, ${TOKEN_HINT}`,
  ],
  ["merge_in_progress", "GitHub is still merging it"],
  ["stack_rejected:a rule is not met", "GitHub refused: a rule is not met"],
])("a format 1 sentence becomes %s and keeps its text", (fingerprint, sentence) => {
  const record = upgradeRecord(sentence, sentence);
  expect(record).toMatchObject({ fingerprint, blocker: { code: fingerprint.split(":")[0] } });
  expect(formatBlocker(record.blocker)).toBe(sentence);
});

test.each(["CLEAN passed", "", null])("a message from GitHub and the fingerprint %j are kept", (fingerprint) => {
  expect(upgradeRecord(fingerprint, "Squash merges are not allowed")).toEqual({
    head: "abc",
    fingerprint,
    blocker: { code: "rejected", detail: "Squash merges are not allowed" },
    queued: false,
  });
});
