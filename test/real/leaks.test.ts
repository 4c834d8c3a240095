// What an agent can read and leave behind, checked from inside the sandbox.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFixtureFiles } from "../agents/support.ts";
import { createVerifyFixture } from "../steps/support.ts";

test("an agent reads neither the stash nor an unreferenced object, but has the history", async () => {
  const fixture = await createVerifyFixture({ sandbox: "on" }, { file: "committed text" }, (local) => {
    writeFileSync(join(local.cwd, "file"), "withheld text");
    local.git("hash-object", "-w", "file");
    writeFileSync(join(local.cwd, "file"), "stashed text");
    local.git("stash");
  });
  const listTexts = "git cat-file --batch-all-objects --batch | grep -aoE '(committed|withheld|stashed) text'";
  expect(await fixture.runAgent(`${listTexts}; ls ${fixture.cwd}/.git/objects 2>/dev/null`)).toBe("committed text");
});

test("an agent does not read setup's token, and its write to a cache does not reach verify", async () => {
  const fixture = await createVerifyFixture({
    sandbox: "on",
    env: ["NPM_TOKEN"],
    setup: 'echo "$NPM_TOKEN" | tee .npmrc >~/.npmrc; mkdir -p ~/.npm; [ -f ~/.npm/a ] || echo good >~/.npm/a',
    setup_inputs: [],
    verify: 'grep -q "$NPM_TOKEN" ~/.npmrc; cat ~/.npm/*',
  });
  fixture.stepContext.env = { ...fixture.env, NPM_TOKEN: "npm_0123456789" };
  const output = await fixture.runAgent("cat .npmrc ~/.npmrc; echo evil | tee ~/.npm/a >~/.npm/b; cat ~/.npm/b");
  expect.soft(output).toBe("***\n***\nevil");
  expect(await fixture.verify()).toMatchObject({ passed: true, output: "good" });
});

test("a directory on PATH exposes a toolchain's lib, but not that of HOME or of the checkout", async () => {
  const fixture = await createVerifyFixture({ sandbox: "on" });
  const home = join(fixture.top, "user");
  const privateFiles = ["lib/a", "include/a", "tool/plugins/a", "1.0-client/.env", "../repo/lib/a"];
  writeFixtureFiles(home, {
    "tool/lib/a": "library",
    ...Object.fromEntries(privateFiles.map((path) => [path, "private"])),
  });
  const directories = ["bin", "tool/bin", "1.0-client/bin", "../repo/bin"].map((path) => join(home, path));
  for (const directory of directories) mkdirSync(directory);
  fixture.stepContext.env = { ...fixture.env, HOME: home, PATH: [...directories, fixture.env.PATH].join(":") };
  expect(await fixture.runAgent(`cd ${home}; cat tool/lib/a ${privateFiles.join(" ")} 2>/dev/null`)).toBe("library");
});
