import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { MAX_MESSAGE_LENGTH, sanitizeCommitMessage } from "../../src/git/commit-message.ts";
import { parseDescription, parseIssue, parsePlan } from "../../src/plans/plan.ts";

test.each([
  "Upgrade @types/node",
  "Delete src/__tests__ and **/dist/**",
  "feat: mail dev@example.test",
  `Handle ${"a long title ".repeat(15)}too`,
])("the title %j arrives intact", (title) => {
  const issue = { number: 1, title, body: "" };
  const [planItem] = parsePlan(Buffer.from(`## Item 1: ${title}\n`), "plan.md").items;
  expect([
    parseIssue(issue).title,
    parseDescription(issue).title,
    planItem.title,
    sanitizeCommitMessage(title),
  ]).toEqual(Array(4).fill(title));
});

test("an issue's title is not Markdown", () => {
  const title = "Render **bold**, `code` and __init__ &amp; more";
  expect(parseIssue({ number: 1, title, body: "" }).title).toBe(title);
});

test("a message has no trailer, control character or bidirectional character", () => {
  const message = sanitizeCommitMessage(
    "Ti\u202Etle\u200F\n\nDone\u001B[31m.\0\n\nReviewed-by: Jo\nCo-authored-by : A <a@b>\rSigned\u0007-off-by:B\nCc: C\nChange-Id:1",
  );
  expect(message).toBe(
    "Title\n\nDone.\n\nReviewed-by - Jo\nCo-authored-by - A <a@b>\nSigned-off-by - B\nCc - C\nChange-Id - 1",
  );
  expect(execFileSync("git", ["interpret-trailers", "--parse"], { input: message, encoding: "utf8" })).toBe("");
});

test("a message is truncated after its keywords are rewritten", () => {
  const message = sanitizeCommitMessage(`Title\n\n${"fix #1 ".repeat(300_000)}`);
  expect(message.length).toBeLessThanOrEqual(MAX_MESSAGE_LENGTH);
  expect(message).toMatch(/^Title\n\nfix issue #1 .*…$/);
});
