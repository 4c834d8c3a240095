// What a worktree contains with `sandbox: on`. test/real/leaks.test.ts checks the same from inside the sandbox.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRepo } from "../../src/git/repo.ts";
import { findCredentials } from "../../src/sandbox/secrets.ts";
import { getSnapshotRoot } from "../../src/workspace/history.ts";
import { prepareWorktree } from "../../src/workspace/setup.ts";
import { getWorktree } from "../../src/workspace/worktree.ts";
import { createLocalRepo } from "../support/local.ts";

async function createFixture(local, { setup, caches = [], hidden = [], allowed = [], cwd = local.cwd } = {}) {
  const worktree = getWorktree(await openRepo(cwd, local.env), join(local.top, "slot"));
  const home = join(worktree.directory, "home");
  mkdirSync(home, { recursive: true });
  const env = { ...local.env, HOME: home };
  const runShell = (script) => String(execFileSync("sh", ["-ec", script], { cwd: worktree.files, env })).trim();
  const prepare = (purpose, commit = "main", base = "main") =>
    prepareWorktree(worktree, {
      ...{ purpose, caches, home },
      commit: local.git("rev-parse", commit),
      base: { name: "main", commit: local.git("rev-parse", base) },
      isolation: { commits: [], credentials: { hidden, allowed } },
      setup: setup ? { settings: "", inputs: [], run: async () => ({ passed: true, output: runShell(setup) }) } : null,
    });
  return { worktree, home, runShell, prepare };
}

const LIST_OBJECTS = "git cat-file --batch-all-objects --batch-check='%(objectname)'";

test("a step has exactly the objects of its commit, its base and the tags", async () => {
  const local = createLocalRepo({ files: { file: "base" } });
  for (const name of ["tagged", "item", "private"]) {
    local.git("checkout", "-qb", name, "main");
    local.commit({ file: name });
  }
  local.git("tag", "-am", "Release", "v1", "tagged");
  writeFileSync(join(local.cwd, "file"), "stashed");
  local.git("stash");
  local.git("checkout", "-q", "main");
  local.git("gc", "-q");
  const expectHistory = async (fixture, commit, base) => {
    await fixture.prepare("turn", commit, base);
    const reachable = local.git("rev-list", "--objects", "--no-object-names", commit, base, "--tags");
    expect(fixture.runShell(LIST_OBJECTS).split("\n")).toEqual(reachable.split("\n").sort());
  };
  const fixture = await createFixture(local);
  await expectHistory(fixture, "private", "private");
  await expectHistory(fixture, "item", "main");
  local.commit({ file: "moved" });
  local.git("tag", "v2", "item");
  await expectHistory(fixture, "main", "main");
  expect(readdirSync(getSnapshotRoot(fixture.worktree.repo))).toHaveLength(2);
  local.git("tag", "-d", "v1");
  await expectHistory(await createFixture(local), "main", "main");
});

test.each(["--depth=1", "--filter=blob:none", "--filter=tree:0", "--shared"])("a clone with %s works", async (flag) => {
  const local = createLocalRepo({ files: { "a/file": "old" } });
  const oldBlob = local.git("rev-parse", "main:a/file");
  local.commit({ "a/file": "new" });
  local.git("config", "uploadpack.allowFilter", "true");
  const cwd = join(local.top, "a:clone");
  local.git("clone", "-q", flag, flag === "--shared" ? local.cwd : `file://${local.cwd}`, cwd);
  const { prepare, runShell } = await createFixture(local, { cwd });
  await prepare("turn");
  expect(runShell("git status --short; git log --oneline >/dev/null; git show HEAD:a/file")).toBe("new");
  const { stdout } = spawnSync("sh", ["-c", LIST_OBJECTS], { cwd, env: local.env });
  expect(String(stdout).includes(oldBlob)).toBe(flag === "--shared");
});

test("a turn's writes to caches are reverted, and a check's are kept", async () => {
  const local = createLocalRepo({ files: { ".gitignore": "out" } });
  const { prepare, runShell, home } = await createFixture(local, { caches: ["out/build"] });
  const outside = join(local.top, "outside");
  mkdirSync(outside);
  const listCaches = () => runShell("find out ~/.npm -type f -printf '%p %m %Ts ' -exec cat {} \\; -o -print | sort");
  await prepare("verify");
  runShell(`mkdir -p out/build/a ~/.npm/empty; ln -s a ~/.npm/link
    for file in out/build/a/tool ~/.npm/a ~/.npm/b ~/.npm/kept; do echo good >$file; touch -d 2001-01-01 $file; done
    chmod +x out/build/a/tool; ln ~/.npm/a ~/.npm/linked`);
  const { ino } = statSync(join(home, ".npm/kept"));
  for (const script of [
    "echo evil >~/.npm/a; touch -r ~/.npm/b ~/.npm/a; rm ~/.npm/b ~/.npm/link; mkdir ~/.npm/b ~/.cache; touch ~/.npm/new",
    `rm -r out; ln -s ${outside} out`,
    `rm -r out/build/a; ln -s ${outside} out/build/a; chmod 500 ~/.npm/empty`,
  ]) {
    runShell("echo run >>~/.npm/runs");
    const expected = listCaches();
    await prepare("turn");
    expect(listCaches()).toBe(expected);
    runShell(script);
    await prepare("verify");
    expect(listCaches()).toBe(expected);
  }
  expect(readdirSync(outside)).toEqual([]);
  expect(readdirSync(home)).toEqual([".npm"]);
  expect(statSync(join(home, ".npm/kept")).ino).toBe(ino);
});

test("a turn cannot read the credentials that setup wrote, and verify reuses them without another setup", async () => {
  const env = { NPM_TOKEN: "npm_0123456789", OWN_TOKEN: "own_0123456789", CFLAGS: "-O2 -Wall -Wextra" };
  const setup = `mkdir -p deps ~/.cache; echo ran >>../setups
    echo //registry/:_authToken=${env.NPM_TOKEN} | tee .npmrc ~/.npmrc ~/.cache/log deps/index >/dev/null
    echo machine registry password derived-at-runtime >~/.netrc
    echo ${env.CFLAGS} ${env.OWN_TOKEN} >deps/flags`;
  const local = createLocalRepo();
  const credentials = { hidden: findCredentials(env, Object.keys(env)), allowed: findCredentials(env, ["OWN_TOKEN"]) };
  const { prepare, runShell } = await createFixture(local, { setup, ...credentials });
  const countFiles = () => Number(runShell("grep -rl -e npm_0123 -e derived-at . ~ | wc -l"));
  for (const _round of [1, 2]) {
    const { isSetupOutput } = await prepare("turn");
    expect(countFiles()).toBe(0);
    expect(runShell("cat .npmrc deps/flags")).toBe(`//registry/:_authToken=***\n${env.CFLAGS} ${env.OWN_TOKEN}`);
    expect(isSetupOutput(".npmrc")).toBe(true);
    await prepare("verify");
    expect(countFiles()).toBe(5);
  }
  expect(readFileSync(join(local.top, "slot/setups"), "utf8")).toBe("ran\n");
});

test("a turn's edit of a hard-linked output of setup is detected, even with its size and mtime kept", async () => {
  const { prepare, runShell } = await createFixture(createLocalRepo(), { setup: "echo good >a; ln a b" });
  await prepare("turn");
  runShell("cp -p a copy; echo evil >a; touch -r copy a");
  await prepare("verify");
  expect(runShell("cat b")).toBe("good");
});
