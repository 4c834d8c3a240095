import { expect, test } from "vitest";
import { createGitHubClient } from "../../../src/backends/github/api/client.ts";
import { getIssueCache } from "../../../src/backends/github/issues/cache.ts";
import { readSnapshots } from "../../../src/backends/github/issues/snapshot.ts";
import { createCommits } from "../../simulation/commits.ts";
import { createGitHub } from "../../support/github/index.ts";
import { createUser } from "../../support/github/users.ts";

/** Creates more `muster:todo` issues than fit on one page. */
function createBacklog() {
  const github = createGitHub({ git: () => createCommits() });
  github.pageSize = 4;
  const repo = github.addRepo("acme/shop");
  const maya = createUser(repo, "maya", "admin");
  const numbers = Array.from({ length: 9 }, (_, index) =>
    maya.openIssue(`Part ${index}`, "", { labels: ["muster:todo"] }),
  );
  const auth = { token: github.token(repo) };
  const client = createGitHubClient({
    repository: repo.fullName,
    ...github.urls(),
    auth,
    fetch: github.fetch,
    writeGapMs: 0,
  });
  const readIssueNumbers = async () =>
    (await readSnapshots(getIssueCache(client), [], { issueNumbers: [], isHandled: () => false })).unownedThreads
      .map(({ number }) => number)
      .sort();
  return { github, numbers, readIssueNumbers };
}

test("a wake-up reads every page of the issues labelled muster:todo", async () => {
  const { numbers, readIssueNumbers } = createBacklog();
  expect(await readIssueNumbers()).toEqual(numbers);
});

test.each([
  ["first", /issues\(labels/],
  ["second", /issues\(labels.*after:/],
])("a %s page that keeps failing is an error, not an empty list", async (_, query) => {
  const { github, readIssueNumbers } = createBacklog();
  github.fail(query, "error", Infinity);
  await expect(readIssueNumbers()).rejects.toThrow(/50\d/);
});
