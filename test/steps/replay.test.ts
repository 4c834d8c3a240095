import { expect, test } from "vitest";
import { resolveCommit } from "../../src/git/commits.ts";
import { mergeUserCommits, replayItem } from "../../src/steps/replay.ts";
import { createCommitFixture } from "./commit-fixture.ts";

/** Runs `itemScript` on a branch and `baseScript` on main, and replays the branch onto main. */
async function replayBranch(preparation: string, itemScript: string, baseScript: string) {
  const fixture = await createCommitFixture(preparation);
  const { repo, runShell } = fixture;
  const upstream = await resolveCommit(repo, "main");
  runShell(`git checkout -qb item; ${itemScript}; git add -A; git diff --cached --quiet || git commit -qm Item
    git checkout -q main; ${baseScript}; git add -A; git commit -qm Base`);
  const item = { code: { upstream, head: await resolveCommit(repo, "item"), conflicts: [] } };
  const state = { bases: [await resolveCommit(repo, "main")], rewrites: { baseIndexes: [] } };
  const { change } = await replayItem(repo, state, item, 1, { onto: { parents: [], base: 0 } });
  return { ...fixture, change };
}

test("a conflict without markers stays unresolved until the worker deletes its placeholder", async () => {
  const { git, change, runTurn } = await replayBranch(
    "mkdir img; printf 'a\\0' >img/logo.png; echo a | tee deleted edited text",
    "printf 'item\\0' >img/logo.png; rm deleted; echo item | tee edited text",
    "printf 'base\\0' >img/logo.png; rm edited; echo base | tee deleted text",
  );
  const placeholders = ["deleted", "edited", "img_logo.png"].map((name) => `${name}.muster-conflict`);
  expect(change.conflicts).toEqual(["text", ...placeholders]);
  const start = { from: change.head.commit, conflicts: change.conflicts };
  const unresolved = await runTurn("echo both >text; : >deleted.muster-conflict", start);
  expect(unresolved.change.conflicts).toEqual(placeholders);

  const resolved = await runTurn(
    `git show "$(sed -n "s/^This item's version: git show \\(.*\\):PATH/\\1/p" img_*)":img/logo.png >img/logo.png
    echo both >text; rm deleted *.muster-conflict`,
    start,
  );
  expect(resolved.change.conflicts).toEqual([]);
  expect(git("show", `${resolved.change.head.commit}:img/logo.png`)).toBe("item\0");
  expect(git("rev-parse", `${resolved.change.head.commit}^`)).toBe(git("rev-parse", "main"));
});

test("a user's commit keeps its author, date and message through a conflict", async () => {
  const { git, change, runTurn } = await replayBranch(
    "echo a >file",
    `echo item >file; git commit -qam Item; echo more >other; git add other
    git commit -q --author 'Maya <maya@example.test>' --date 2020-02-02T10:00:00+01:00 -m 'Fixes #3' -m 'Reviewed-by: Jo'`,
    "echo base >file",
  );
  const resolved = await runTurn("echo both >file", { from: change.head.commit, conflicts: change.conflicts });
  expect(git("log", "--format=%an %aI%n%B", `main..${resolved.change.head.commit}`)).toBe(
    "Maya 2020-02-02T10:00:00+01:00\nItem\n\nFixes #3\n\nReviewed-by: Jo\n\nCo-authored-by: Dev <dev@example.test>",
  );
});

test("merge drivers apply as in the user's checkout, and other git settings change nothing", async () => {
  const { git, change } = await replayBranch(
    `printf '%s\\n' 'CHANGES merge=union' 'lock merge=script' >.gitattributes; echo 'echo merged >"$1"' >driver.sh
    git config merge.script.driver 'sh driver.sh %A'; echo a | tee CHANGES lock; seq 20 >old`,
    "echo item | tee -a CHANGES lock old; git commit -qam Café",
    "echo base | tee -a CHANGES lock; git mv old new; git config merge.renames false; git config i18n.commitEncoding ISO-8859-1",
  );
  expect(change).toMatchObject({ conflicts: [], files: ["CHANGES", "lock", "new"] });
  expect(["CHANGES", "lock"].map((path) => git("show", `${change.head.commit}:${path}`))).toEqual([
    "a\nbase\nitem",
    "merged",
  ]);
  expect(git("cat-file", "commit", change.head.commit)).toMatch(/\ncommitter .*\n\nCafé$/);
});

test("a user's rebase of a branch does not restore the change that its item was rewound from", async () => {
  const { repo, runShell } = await createCommitFixture("echo a >file");
  runShell(`git checkout -qb pushed; echo a >excluded; git add -A; git commit -qm Excluded
    git checkout -q main; echo base >file; git commit -qam Base
    git checkout -qb user pushed; echo a >mine; git add -A; git commit -qm Mine; git rebase -q main`);
  const [base, pushed, user] = await Promise.all(["main", "pushed", "user"].map((name) => resolveCommit(repo, name)));
  const item = {
    code: { upstream: { ...base, parents: [] }, head: base, conflicts: [] },
    delivery: { tipHistory: new Map([[pushed.commit, {}]]) },
  };
  const state = { bases: [base], rewrites: { baseIndexes: [] } };
  const { change } = await mergeUserCommits(repo, state, item, 1, { from: pushed.commit, head: user.commit });
  expect(change).toMatchObject({ files: ["mine"], conflicts: [] });
});

test("a user's push on top of conflict markers leaves the conflict unresolved", async () => {
  const { repo, runShell } = await createCommitFixture("echo a >file");
  runShell(`git checkout -qb item; echo '<<<<<<< ours' >file; git commit -qam Replay
    git checkout -qb user; echo a >mine; git add -A; git commit -qm Mine`);
  const [base, head, user] = await Promise.all(["main", "item", "user"].map((name) => resolveCommit(repo, name)));
  const item = {
    code: { upstream: { ...base, parents: [] }, head, conflicts: ["file"] },
    delivery: { tipHistory: new Map() },
  };
  const state = { bases: [base], rewrites: { baseIndexes: [] } };
  const { change } = await mergeUserCommits(repo, state, item, 1, { from: head.commit, head: user.commit });
  expect(change).toMatchObject({ head: user, conflicts: ["file"] });
});

test.each([
  ["before", 0],
  ["after", 2],
])("a purged commit that a user has merged in is not adopted as the item's change, %s the replay", async (_, index) => {
  const { repo, runShell } = await createCommitFixture("echo a >file");
  runShell(`git checkout -qb item; echo a >own; git add -A; git commit -qm Own
    git checkout -qb purged main; echo secret >dump; git add -A; git commit -qm Dump
    git checkout -qb user item; git merge -q --no-edit purged; echo a >mine; git add -A; git commit -qm Mine`);
  const names = ["main", "item", "purged", "user"];
  const [base, head, purged, user] = await Promise.all(names.map((name) => resolveCommit(repo, name)));
  const item = {
    code: { upstream: { ...base, parents: [], base: index }, head, conflicts: [] },
    delivery: { tipHistory: new Map() },
  };
  const state = { bases: [base, purged, base], rewrites: { baseIndexes: [2] } };
  const moved = await mergeUserCommits(repo, state, item, 1, { from: head.commit, head: user.commit });
  expect(moved).toMatchObject({ on: index === 0 ? purged : base, change: { files: ["mine", "own"], conflicts: [] } });
});
