import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { openRepo } from "../../src/git/repo.ts";
import { createRefStore } from "../../src/journal/refs.ts";
import { createLocalRepo } from "../support/local.ts";
import { startProcess } from "../support/process.ts";

/**
 * Runs `script` in the repository's parent directory, with a small disk at /mnt and without root's permission override.
 */
async function runWithSmallDisk(repo, script: string) {
  const muster = `muster() { "${process.execPath}" "${join(inject("dist"), "cli.js")}" "$@" 2>&1; echo "$1: $?"; }`;
  const bwrapArgs = ["bwrap", "--dev-bind", "/", "/", "--size", "8000000", "--tmpfs", "/mnt", "--cap-drop", "ALL"];
  return (await startProcess([...bwrapArgs, "sh", "-c", `${muster}\n${script}`], repo.top, repo.env)).stdout;
}

const RUN_COMMAND = "muster run --plan plan.md --local";

test("a full disk fails with the cause and a hint, and the work is kept", async () => {
  const repo = createLocalRepo({ script: [{ role: "worker", nth: 1, run: 'cat /dev/zero >"$HOME/filler"' }] });
  const script = `cp -r repo /mnt; cd /mnt/repo; export HOME=/mnt; ${RUN_COMMAND}
    rm /mnt/filler; cat /mnt/muster-worktrees/*/slots/*-kept-*/item-1.txt; muster resume`;
  expect(await runWithSmallDisk(repo, script)).toMatch(
    /The disk is full\. Free some space.*files are kept in.*run: 1\nPart 1, turn 1\n.*resume: 0/s,
  );
});

const FILL_DISK_COMMAND = 'test -e "$HOME/freed" || cat /dev/zero >/mnt/filler';

test.each([
  ["before the checkout", {}, FILL_DISK_COMMAND],
  ["in setup", { setup: FILL_DISK_COMMAND }, ":"],
  ["in verify", { verify: FILL_DISK_COMMAND, verify_base: false }, ":"],
])("a worktree disk that fills up %s is reported, and uses no turn", async (_, definition, firstCommand) => {
  const repo = createLocalRepo({ definition, env: { XDG_CACHE_HOME: "/mnt" } });
  const script = `cd repo; ${firstCommand}; ${RUN_COMMAND}; rm /mnt/filler; touch ../freed; muster resume`;
  expect(await runWithSmallDisk(repo, script)).toMatch(/The disk is full\. Free some space.*run: 1.*resume: 0/s);
  expect(repo.turns()).toHaveLength(2);
});

test("land on a full disk prints recovery steps that work", async () => {
  const repo = createLocalRepo({ script: [{ role: "worker", run: "yes | head -c 2000000 >large.txt" }] });
  const script = `cp -r repo /mnt; cd /mnt/repo; ${RUN_COMMAND}; ${FILL_DISK_COMMAND}; truncate -s -300000 /mnt/filler
    muster land; rm /mnt/filler; git clean -fq; muster land`;
  expect(await runWithSmallDisk(repo, script)).toMatch(/Free disk space.*undo that.*land: 1\n.*\nMerged.*land: 0/s);
});

test.each([
  ["repo/.git/objects", /Permission denied\nmuster must be able to read and write there/],
  ["muster-worktrees", /Cannot create a worktree in .*set XDG_CACHE_HOME/],
])("if %s is not writable, the error includes a hint", async (directory, expectedHint) => {
  const script = `mkdir muster-worktrees; chmod -R a-w ${directory}; (cd repo; ${RUN_COMMAND}); chmod -R u+w ${directory}`;
  const output = await runWithSmallDisk(createLocalRepo(), script);
  expect(output).toMatch(expectedHint);
  expect(output).toContain("run: 1");
});

test("a file that Git LFS tracks is committed as a pointer, checked out with its content, and uploaded with the journal", async () => {
  const PATH = `${process.env.PATH}:${join(import.meta.dirname, "../../.tools/conda/bin")}`;
  const repo = createLocalRepo({
    env: { PATH },
    definition: { verify: "grep -qx large model.bin", verify_base: false },
    script: [{ role: "worker", write: { "model.bin": "large\n" } }],
  });
  repo.git("lfs", "install");
  repo.commit({ ".gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n" });
  const { code, items } = await repo.run();
  expect(code).toBe(0);
  const [, oid] = /oid sha256:(\w+)/.exec(repo.git("show", `${items[0].branch}:model.bin`));

  const server = join(repo.top, "server.git");
  repo.git("init", "-q", "--bare", server);
  const store = createRefStore(
    await openRepo(repo.cwd, repo.env, { url: `file://${server}`, token: async () => "unused" }),
  );
  await store.append("runs/test", null, "", [repo.git("rev-parse", items[0].branch)]);
  expect(execFileSync("find", [server, "-name", oid], { encoding: "utf8" })).not.toBe("");
});
