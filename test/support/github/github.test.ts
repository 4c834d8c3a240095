// Tests that the fake GitHub reproduces the GitHub behavior that the scenarios depend on.
import { execa } from "execa";
import { expect, test } from "vitest";
import { createWorld } from "../world.ts";
import { GIT_ENV } from "./git.ts";

async function createFixture(options = {}) {
  const world = await createWorld(options);
  const token = world.github.token(world.repo);
  const { apiUrl, graphqlUrl } = world.github.urls();
  const send = async (method, url, body) => {
    const headers = { authorization: `token ${token}` };
    const response = await world.github.fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    return {
      status: response.status,
      link: response.headers.get("link"),
      body: /^[[{]/.test(text) ? JSON.parse(text) : text,
    };
  };
  const rest = (line, body) => send(line.split(" ")[0], `${apiUrl}/repos/acme/shop${line.split(" ")[1]}`, body);
  return { ...world, token, rest, graphql: async (query) => (await send("POST", graphqlUrl, { query })).body };
}

test("every kind of response matches GitHub's OpenAPI description", async () => {
  const rules = { release: { checks: ["test"], upToDate: true, queue: true, approvals: 1 } };
  const { maya, person, ci, rest, tip } = await createFixture({ settings: { rules, secrets: { KEY: "k" } } });
  const blocker = maya.openIssue("First");
  const issue = maya.openIssue("Second", "Text", { labels: ["bug"], blockedBy: [blocker] });
  const comment = maya.comment(issue, "Hello");
  maya.edit(issue, { title: "Renamed" });
  maya.addSubIssue(blocker, issue);
  maya.close(issue);
  const pull = maya.openPull({ files: { "a.txt": "a\n" } });
  const review = person("noor", "write").review(pull, "REQUEST_CHANGES", "No", [
    { path: "a.txt", line: 1, body: "Here" },
  ]);
  const run = ci(pull, "failure", { log: "boom" });
  const sha = tip("maya-patch");
  const job = (await rest(`GET /actions/runs/${run.id}/jobs`)).body.jobs[0].id;
  const annotations = [{ path: "a.txt", start_line: 1, end_line: 1, annotation_level: "failure", message: "Wrong" }];
  const output = { title: "t", summary: "s", annotations };
  const check = (await rest("POST /check-runs", { name: "c", head_sha: sha, conclusion: "failure", output })).body.id;

  const writes = [
    [`POST /statuses/${sha}`, { state: "success" }],
    [`POST /issues/comments/${comment.id}/reactions`, { content: "eyes" }],
    ["PATCH /issues/1", { body: "New" }],
    ["POST /issues/1/labels", { labels: ["a:b"] }],
    ["DELETE /issues/1/labels/a%3Ab"],
    ["POST /actions/workflows/muster.yml/dispatches", { ref: "main", return_run_details: true }],
    ["PUT /pulls/3/merge-async", { sha }],
  ];
  const reads = `/issues?state=all /issues/events /issues/comments /issues/2/events /issues/2/timeline /issues/3/timeline
    /issues/1/sub_issues /issues/2/dependencies/blocked_by /labels /pulls?state=all /pulls/3 /pulls/3/files /pulls/3/commits
    /pulls/3/reviews /pulls/3/comments /pulls/3/reviews/${review.id}/comments /commits/${sha}/check-runs /commits/${sha}/status
    /commits/${sha}/statuses /check-runs/${check}/annotations /actions/runs /actions/workflows /actions/jobs/${job}
    /rules/branches/release /branches/main /contents/.github/muster.yml /git/matching-refs/heads/ /collaborators/noor/permission`;
  for (const [line, body] of [...writes, ...["", ...reads.split(/\s+/)].map((path) => [`GET ${path}`])])
    expect((await rest(line, body)).status, line).toBeLessThan(300);
  expect((await rest(`GET /actions/jobs/${job}/logs`)).body).toMatch(/^\S+Z boom\n$/);
});

test("a request that GitHub's schemas do not allow is reported", async () => {
  const { github, rest, graphql } = await createFixture();
  await rest("POST /issues", { title: "A", lables: [] });
  await rest("GET /issues?state=shut");
  await graphql("{ viewer { nickname } }");
  await graphql(`{ repository(owner: "acme", name: "shop") { issues { nodes { id } } } }`);
  expect(github.violations.splice(0)).toHaveLength(4);
});

test("lost_answer applies the write and returns 502, and lists are paginated", async () => {
  const { github, rest, graphql, repo } = await createFixture();
  github.fail(/createIssue/, "lost_answer");
  const create = (name) =>
    `${name}: createIssue(input: { repositoryId: "R_${repo.id}", title: "${name}" }) { issue { id } }`;
  expect(await graphql(`mutation { ${create("a")} ${create("b")} }`)).toMatchObject({ status: "502" });
  expect(await rest("GET /issues?per_page=1")).toMatchObject({
    body: [{ title: "b" }],
    link: expect.stringContaining("page=2"),
  });
});

test.each(["merge", "squash", "rebase"])("a %s keeps both sides' files, and a conflict is refused", async (method) => {
  const { maya, paths, issue } = await createFixture();
  const fixed = maya.openIssue("A bug");
  const [one, two] = ["one", "two"].map((head) =>
    maya.openPull({ head, body: `Fixes #${fixed}`, files: { "same.txt": head } }),
  );
  maya.push("main", { "other.txt": "x" });
  maya.merge(one, { method });
  expect(paths()).toEqual(expect.arrayContaining(["same.txt", "other.txt"]));
  expect(issue(fixed).state).toBe("closed");
  expect(() => maya.merge(two, { method })).toThrow("not mergeable");
});

test.each([
  ["button", { state: "open", base: "main", files: ["a", "b"] }],
  ["api", { state: "closed", base: "parent" }],
])("deleting a squashed parent by %s", async (deleteBranch, outcome) => {
  const { maya, pull } = await createFixture();
  const parent = maya.openPull({ head: "parent", files: { a: "a" } });
  const child = maya.openPull({ head: "child", base: "parent", files: { b: "b" } });
  maya.merge(parent, { deleteBranch });
  expect(pull(child)).toMatchObject(outcome);
});

test("a merge queue merges only the entries whose queue commit passes", async () => {
  const { maya, ci, repo, pulls } = await createFixture({
    settings: { rules: { main: { queue: true, checks: ["test"] } } },
  });
  for (const head of ["one", "two"]) {
    const number = maya.openPull({ head, files: { [head]: head } });
    ci(number, "success");
    maya.enqueue(number);
  }
  ci(repo.queue[0].sha, "failure");
  ci(repo.queue[0].sha, "success");
  expect(pulls().map(({ state }) => state)).toEqual(["open", "merged"]);
});

test("a workflow token can push custom refs but not workflow files, and its events trigger no run", async () => {
  const { clone, token, repo, rest, queued, maya } = await createFixture();
  const header = `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
  const git = execa({ cwd: clone(), env: { ...GIT_ENV, GIT_TERMINAL_PROMPT: "0" }, extendEnv: false, reject: false });
  expect((await git`git push origin HEAD:refs/muster/a`).failed).toBe(true);
  await git`git -c ${header} push origin HEAD:refs/muster/a HEAD:refs/heads/b`;
  expect(repo.pushes[0].refs).toEqual(["refs/muster/a", "refs/heads/b"]);
  const commitAndPush = async (ref) => {
    await git`git -c user.name=a -c user.email=a@example.test commit -m Change`;
    return git`git -c ${header} push origin HEAD:${ref}`;
  };
  await git`git mv .github/workflows/muster.yml .github/workflows/other.yml`;
  expect((await commitAndPush("refs/muster/a")).stderr).toContain("refusing to allow a GitHub App");
  await git`git rm .github/workflows/other.yml`;
  expect((await commitAndPush("b")).failed).toBe(false);

  await rest("POST /issues", { title: "A", labels: ["bug"] });
  expect(queued()).toEqual([]);
  maya.label(1, "muster:todo");
  expect(queued()).toMatchObject([{ event: "issues" }]);
});
