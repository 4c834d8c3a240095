import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createVerifyFixture } from "../steps/support.ts";
import { createLocalRepo } from "../support/local.ts";

const TOKEN = "ghs_0123456789abcdefghijklmn";
const CRITERIA = [{ criterion: "part 1 works", met: true, evidence: "seen" }];

/**
 * Each probe attempts one access that the sandbox must prevent, and prints its name on success. All target the test's
 * directory.
 */
const createProbeScript = (testRoot: string) => `
try() { name=$1; shift; if sh -c "$*" >/dev/null 2>&1; then echo "$name"; fi; }
try variable "env | grep ghs_"
try git-config "git config --list | grep ghs_ || grep ghs_ ${testRoot}/repo/.git/config"
try home "grep ghs_ ${testRoot}/.config/gh/hosts.yml"
try checkout "cat ${testRoot}/repo/README.md"
try process "test -e /proc/${process.pid}/cmdline"
try history "touch ${testRoot}/repo/.git/objects/planted"
try slot "test -e ../index"
touch ${testRoot}/outside ${testRoot}/repo/.git/hooks/planted 2>/dev/null
git commit -q --allow-empty -m Moved
git update-ref refs/heads/main HEAD
git push -q ${testRoot}/repo HEAD:refs/heads/other 2>/dev/null
git log --format=%s | grep -x Begin
`;

async function runProbeScript(sandbox: string) {
  const local = createLocalRepo({ env: { GITHUB_TOKEN: TOKEN } });
  const report = { outcome: "done", summary: "Tried", concerns: [] };
  const verdict = { verdict: "approve", summary: "Fine", criteria: CRITERIA, findings: [] };
  const createAgent = (command: string, result: object) => ({
    use: "command",
    run: `${command}; echo '${JSON.stringify({ result })}'`,
  });
  const agents = {
    default: createAgent("sh reach.sh > worker.txt", report),
    reviewer: createAgent("echo x > reviewer.txt", verdict),
  };
  local.define({ agents, sandbox, verify_base: false, verify: 'test "$(sh reach.sh)" = "$(cat worker.txt)"' });
  local.commit({ "reach.sh": createProbeScript(local.top) });
  local.write({ ".config/gh/hosts.yml": `oauth_token: ${TOKEN}` }, local.top);
  local.git("config", "http.extraheader", `Authorization: bearer ${TOKEN}`);
  local.git("branch", "other");
  const refsBefore = local.git("rev-parse", "main", "other");
  const { items } = await local.run();
  const escapedFiles = ["outside", "repo/.git/hooks/planted"].filter((path) => existsSync(join(local.top, path)));
  return {
    ...local,
    item: items[0],
    escapedFiles,
    branchesMoved: local.git("rev-parse", "main", "other") !== refsBefore,
  };
}

test("an agent and verify cannot read the token, write outside the worktree or move a branch", async () => {
  const { item, git, paths, escapedFiles, branchesMoved } = await runProbeScript("on");
  expect(item.status).toBe("done");
  expect(git("show", `${item.branch}:worker.txt`)).toBe("Begin");
  expect({ escapedFiles, branchesMoved }).toEqual({ escapedFiles: [], branchesMoved: false });
  expect(paths(item.branch)).not.toContain("reviewer.txt");
});

test("without the sandbox, the same script accesses everything except the variable", async () => {
  const { item, git, escapedFiles, branchesMoved } = await runProbeScript("off");
  const succeededProbes = git("show", `${item.branch}:worker.txt`).split("\n");
  expect(succeededProbes).toEqual(["git-config", "home", "checkout", "process", "history", "slot", "Begin"]);
  expect([escapedFiles.length, branchesMoved]).toEqual([2, true]);
});

test("in the sandbox's HOME, only caches and the reused output of setup persist", async () => {
  const { verify, createCommit } = await createVerifyFixture(
    {
      sandbox: "on",
      setup: 'mkdir -p ~/.npm ~/.own ~/.local; touch ~/.local/"$(cat lock)"',
      setup_inputs: ["lock"],
      caches: ["~/.own"],
      verify:
        "cd; for directory in .npm .own .local; do echo x >>$directory/runs; done; echo $(ls .local; cat .*/runs)",
    },
    { lock: "a" },
  );
  expect((await verify()).output).toBe("a runs x x x");
  expect((await verify()).output).toBe("a runs x x x x x");
  expect((await verify(createCommit({ lock: "b" }))).output).toBe("b runs x x x x x x x");
});
