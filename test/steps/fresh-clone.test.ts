import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getCacheDirectory } from "../../src/git/repo.ts";
import { createVerifyFixture } from "./support.ts";

const COUNT_SETUP = 'echo ran >>"$HOME/setups"';
const PASSED = { passed: true, flaky: false };

test("by default, setup runs on the verified tree each time, and only a turn on that commit reuses it", async () => {
  const fixture = await createVerifyFixture(
    { setup: `${COUNT_SETUP}; mkdir out; cp source out/built`, verify: "grep good out/built" },
    { source: "good\n", ".gitignore": "out\n" },
  );
  expect(await fixture.verify()).toMatchObject({ ...PASSED, output: "good" });
  await fixture.runTurn("test -f out/built");
  expect(fixture.countLines("setups")).toBe(1);
  await fixture.verify();
  expect(fixture.countLines("setups")).toBe(2);
  expect(await fixture.verify(fixture.createCommit({ source: "bad\n" }))).toMatchObject({ passed: false });
});

test("setup_inputs reuses all that setup made, until an input or an output file changes", async () => {
  const fixture = await createVerifyFixture(
    {
      setup: `${COUNT_SETUP}; mkdir -p deps/empty; cp a/.b/x.lock deps/lib; ln -s lib deps/link`,
      setup_inputs: ["**/*.lock"],
      verify: "test -d deps/empty; cmp a/.b/x.lock deps/link; test ! -e deps/added",
    },
    { "a/.b/x.lock": "1", ".gitignore": "deps\n" },
  );
  await fixture.runTurn("mkdir deps/added");
  expect(await fixture.verify(fixture.createCommit({ other: "" }))).toMatchObject(PASSED);
  expect(fixture.countLines("setups")).toBe(1);
  // The patch keeps the size and the mtime.
  await fixture.runTurn("cp -p deps/lib copy; printf 9 >deps/lib; touch -r copy deps/lib");
  expect(await fixture.verify()).toMatchObject(PASSED);
  expect(await fixture.verify(fixture.createCommit({ "a/.b/x.lock": "2" }))).toMatchObject(PASSED);
  expect(fixture.countLines("setups")).toBe(3);
});

test("verify sees what setup did to tracked files, and a turn does not", async () => {
  const fixture = await createVerifyFixture(
    { setup: "echo generated >api; chmod +x tool", setup_inputs: [], verify: "grep generated api; test -x tool" },
    { api: "committed\n", tool: "" },
  );
  await fixture.runTurn("grep committed api; test ! -x tool");
  expect(await fixture.verify(fixture.createCommit({ other: "" }))).toMatchObject(PASSED);
});

test("caches persist without a turn's writes, and only their tracked files are an agent's change", async () => {
  const fixture = await createVerifyFixture(
    { caches: ["./out/build/"], verify: "echo run >>out/build/runs; echo run >>out/runs; cat out/runs out/build/*" },
    { "out/build/tracked": "" },
  );
  await fixture.verify();
  const { isSetupOutput } = await fixture.runTurn("echo edited | tee out/build/tracked out/build/runs >out/build/new");
  expect(["out/build/runs", "out/build/tracked", "out/runs"].map(isSetupOutput)).toEqual([true, false, false]);
  expect((await fixture.verify()).output).toBe("run\nrun\nrun");
});

test("nothing that a turn leaves outside the commit reaches verify", async () => {
  const fixture = await createVerifyFixture(
    { verify: "find . -path ./.git -prune -o -printf '%p %y\\n' | sort; test ! -x src/tool" },
    { "src/tool": "", "lib/file": "" },
    (local) => local.git("config", "core.fileMode", "false"),
  );
  const { output } = await fixture.verify();
  await fixture.runTurn(`chmod +x src/tool; mkdir empty src/.git; mkfifo src/pipe; touch "$(printf 'x\\377')"
    mv lib "$HOME/moved"; ln -s "$HOME/moved" lib`);
  expect(await fixture.verify()).toMatchObject({ ...PASSED, output });
  expect(fixture.read("moved/file")).toBe("");
});

test("files have the filters and line endings of a checkout, also after the attributes change", async () => {
  const fixture = await createVerifyFixture({ verify: "true" }, { "a.txt": "a\n", "b.cmd": "b\n" }, (local) => {
    local.git("config", "filter.cipher.clean", "base64");
    local.git("config", "filter.cipher.smudge", "base64 -d");
    local.commit({ ".gitattributes": "secret filter=cipher\n*.cmd eol=crlf\n", secret: "plain\n" });
  });
  const readFiles = () =>
    ["a.txt", "b.cmd", "secret"].map((name) => readFileSync(join(fixture.worktree.files, name), "utf8"));
  await fixture.runTurn("echo c >b.cmd");
  await fixture.verify(fixture.createCommit({ "b.cmd": "c\n" }));
  expect(readFiles()).toEqual(["a\n", "c\r\n", "plain\n"]);
  const attributes = "secret filter=cipher\n*.txt eol=crlf\n";
  // Otherwise `git add` may commit the CRLF that the old attributes left in the fixture's own checkout.
  await fixture.verify(fixture.createCommit({ ".gitattributes": attributes, "b.cmd": "b\n" }));
  expect(readFiles()).toEqual(["a\r\n", "b\n", "plain\n"]);
});

test("git in the worktree has the base branch, the tags and the line ending settings, also after git gc", async () => {
  const verify = `git -C "$HOME/repo" gc -q --prune=now; git describe --abbrev=0; git diff --exit-code
    for base in main origin/main origin/HEAD "$MUSTER_BASE"; do git diff --name-only $base...HEAD; done`;
  const fixture = await createVerifyFixture({ verify }, {}, (local) => {
    local.git("tag", "-am", "Release", "v1.0");
    local.git("config", "core.autocrlf", "true");
  });
  const commit = fixture.createCommit({ new: "text\n" });
  expect(await fixture.verify(commit)).toMatchObject({ ...PASSED, output: "v1.0\nnew\nnew\nnew\nnew" });
});

test("programs and editable installs never run the code in the user's checkout", async () => {
  const verify = `linked-tool; if command -v direct-tool; then exit 1; fi
    python -c 'import shop, flat; print(shop.value, flat.value)'`;
  const formatFiles = (value) => ({
    "bin/direct-tool": `#!/bin/sh\necho ${value}\n`,
    "src/shop.py": `value = "${value}"`,
    "flat.py": `value = "${value}"`,
  });
  const fixture = await createVerifyFixture(
    { verify },
    { ...formatFiles("old"), ".gitignore": "__pycache__" },
    (local) => {
      chmodSync(join(local.cwd, "bin/direct-tool"), 0o755);
      local.commit({});
      const venv = join(local.top, "venv");
      execFileSync("python3", ["-m", "venv", "--without-pip", venv]);
      const query = ["-c", "import site; print(site.getsitepackages()[0], end='')"];
      local.write({ "shop.pth": `${local.cwd}/src\n` }, execFileSync(`${venv}/bin/python`, query).toString());
      symlinkSync(join(local.cwd, "bin/direct-tool"), join(venv, "bin/linked-tool"));
      local.env.PATH = `${local.cwd}/bin:${venv}/bin:${local.env.PATH}`;
    },
  );
  expect(await fixture.verify(fixture.createCommit(formatFiles("new")))).toMatchObject({
    ...PASSED,
    output: "new\nnew new",
  });
  fixture.git("rm", "-q", "src/shop.py");
  const { output } = await fixture.verify(fixture.createCommit({}));
  expect(output).toMatch(/No module named 'shop'.*bin of the user's checkout is not on PATH/s);
});

test("a submodule is reset like any file; if the clone lacks its commit, it is empty and a failure says so", async () => {
  const fixture = await createVerifyFixture({ verify: "cat vendor/*" }, {}, (local) => {
    const library = join(local.top, "library");
    local.write({ file: "shared\n" }, library);
    for (const args of [
      ["init", "-q"],
      ["add", "."],
      ["commit", "-qm", "Begin"],
    ])
      local.git("-C", library, ...args);
    local.git("submodule", "add", "-q", library, "vendor");
    local.commit({});
  });
  await fixture.runTurn("echo patched >vendor/file; echo added >vendor/added");
  expect(await fixture.verify()).toMatchObject({ ...PASSED, output: "shared" });
  fixture.git("update-index", "--cacheinfo", `160000,${"1".repeat(40)},vendor`);
  const commit = fixture.git("commit-tree", "-p", "main", "-m", "Newer", fixture.git("write-tree"));
  expect((await fixture.verify(commit)).output).toMatch(/submodule vendor is empty.*git submodule update/);
});

test("the path of the worktrees has no hidden directory", async () => {
  const { top, worktree } = await createVerifyFixture({});
  mkdirSync(join(top, ".cache"));
  symlinkSync(".cache", join(top, "link"));
  const getDirectory = (name) =>
    getCacheDirectory({ ...worktree.repo, env: { HOME: top, XDG_CACHE_HOME: name && join(top, name) } });
  for (const name of [undefined, ".cache", "link"]) expect(getDirectory(name)).toContain(`${top}/muster-worktrees/`);
  expect(getDirectory("large")).toContain(`${top}/large/muster/`);
});

test("a directory that a turn made read-only is writable for verify", async () => {
  const fixture = await createVerifyFixture({ verify: "ls -ld . src src/a/b | cut -c1-4" }, { "src/a/b/file": "" });
  await fixture.runTurn("rm -rf .git; chmod 555 src/a/b src .");
  expect(await fixture.verify()).toMatchObject({ ...PASSED, output: "drwx\ndrwx\ndrwx" });
});
