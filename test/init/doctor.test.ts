import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, inject, test } from "vitest";
import { GIT_ENV } from "../support/github/git.ts";
import { startProcess } from "../support/process.ts";
import { createWorld } from "../support/world.ts";
import { createTempDirectory, createTempRepository, runGit } from "./temp-directory.ts";

const CLAUDE = { agents: { default: { use: "claude" } } };
const WORKFLOW = ".github/workflows/muster.yml";

/** Writes `programs` as shell scripts, and returns PATH with their directory prepended. */
function createStubPath(programs) {
  const directory = createTempDirectory(
    Object.fromEntries(Object.entries(programs).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`])),
  );
  for (const name of Object.keys(programs)) chmodSync(join(directory, name), 0o755);
  return [directory, GIT_ENV.PATH].join(delimiter);
}

const createClaudeEnv = () => ({ PATH: createStubPath({ claude: "echo 2.0.0" }), ANTHROPIC_API_KEY: "not-a-real-key" });
const getFailures = ({ stdout }) => stdout.split(/^(?=\S)/m).filter((entry) => entry.startsWith("✗"));

function runDoctorCli(cwd, env = {}, flags = []) {
  return startProcess([process.execPath, join(inject("dist"), "cli.js"), "doctor", ...flags], cwd, {
    ...GIT_ENV,
    HOME: createTempDirectory(),
    ...env,
  });
}

test("a repository that is set up passes, and nothing is written", async () => {
  const settings = { secrets: { ANTHROPIC_API_KEY: "stored" } };
  const world = await createWorld({ definition: { ...CLAUDE, setup: "touch made", verify: "test -f made" }, settings });
  const writesBefore = world.github.writes();
  const result = await world.cli(["doctor"], { env: createClaudeEnv() });
  expect(getFailures(result)).toEqual([]);
  expect(result.stdout.match(/(?<=^✓ )\w+/gm).join(" ")).toBe(
    "git definition agent github token repository workflow actions secrets verify",
  );
  expect(result.code).toBe(0);
  expect(world.github.writes()).toEqual(writesBefore);
  expect(runGit(world.laptop(), "status", "--porcelain")).toBe("");
});

test("every failed GitHub check has a hint", async () => {
  const world = await createWorld({
    definition: { ...CLAUDE, merge: "auto", env: ["NPM_TOKEN"] },
    settings: { actionsMayOpenPulls: false, mergeMethods: ["rebase"] },
  });
  const file = join(world.laptop(), WORKFLOW);
  writeFileSync(file, readFileSync(file, "utf8").replace("issues: write", "issues: read"));
  world.maya.push("main", { [WORKFLOW]: null });
  const result = await world.cli(["doctor"], { env: createClaudeEnv() });
  expect(getFailures(result)).toEqual(
    [
      /"squash".*→ Set `merge_method` to rebase/s,
      /lacks `issues: write`.*→ Add it under `permissions:`/s,
      /not given NPM_TOKEN.*→ Add `NPM_TOKEN: /s,
      /is not on main.*→ Commit/s,
      /may not open pull requests.*→ .*"Allow GitHub Actions to create/s,
      /no secret ANTHROPIC_API_KEY.*→ .*gh secret set ANTHROPIC_API_KEY/s,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(result.code).toBe(1);
});

test("an underprivileged, invalid or missing token is reported, and unreadable settings are warnings", async () => {
  const world = await createWorld({ definition: CLAUDE });
  const runWithToken = (GITHUB_TOKEN) =>
    world.cli(["doctor"], {
      env: { ...createClaudeEnv(), PATH: createStubPath({ claude: "echo 2.0.0", gh: "exit 1" }), GITHUB_TOKEN },
    });
  const underprivileged = await runWithToken(
    world.github.token(world.repo, "maya", { contents: "read", issues: "write", statuses: "read", actions: "read" }),
  );
  expect(getFailures(underprivileged)).toEqual([
    expect.stringMatching(/lacks contents: write, pull-requests: write\./),
  ]);
  expect(underprivileged.stdout).toMatch(/^! actions +This token may not see.*^! secrets +This token may not see/ms);
  expect(getFailures(await runWithToken("wrong-token"))).toEqual([expect.stringMatching(/invalid or has expired/)]);
  expect(getFailures(await runWithToken(""))).toEqual([expect.stringMatching(/GH_TOKEN.*gh auth login/)]);
});

test("a missing key and a broken sandbox are reported, and verify is then skipped", async () => {
  const root = createTempRepository({ ".github/muster.yml": "verify: exit 1" });
  const result = await runDoctorCli(root, {
    PATH: createStubPath({ claude: "echo 2.0.0", bwrap: "echo no namespaces >&2; exit 1" }),
  });
  expect(getFailures(result)).toEqual([
    expect.stringMatching(/Set ANTHROPIC_API_KEY/),
    expect.stringMatching(/no namespaces.*sandbox: off/),
  ]);
  expect(result.stdout).toMatch(/^! github +There is no remote.*^! verify +It was not run/ms);
});

test("verify runs on the base commit, not on the working tree, and its secrets are redacted", async () => {
  const definition = "sandbox: off\nenv: [NPM_TOKEN]\nverify: echo using $NPM_TOKEN; cat new.txt";
  const root = createTempRepository({ ".github/muster.yml": definition });
  writeFileSync(join(root, "new.txt"), "");
  const env = { ...createClaudeEnv(), NPM_TOKEN: "a-private-value" };
  const result = await runDoctorCli(root, env, ["--local"]);
  expect(getFailures(result)).toEqual([
    expect.stringMatching(/fails on main.*│ using .*new\.txt.*→ .*only committed files/s),
  ]);
  expect(result.stdout).not.toContain("a-private-value");
  expect((await runDoctorCli(root, env, ["--local", "--skip-verify"])).code).toBe(0);
});

test("an outdated git or an invalid definition ends the checks", async () => {
  const root = createTempRepository({ ".github/muster.yml": "verfy: x" });
  expect((await runDoctorCli(root, { PATH: createStubPath({ git: "echo git version 2.9.5" }) })).stdout).toMatch(
    /^✗ git +2\.9\.5 is too old.*2\.38/s,
  );
  expect(getFailures(await runDoctorCli(root))).toEqual([
    expect.stringMatching(/muster\.yml:1:1.*Did you mean "verify"/),
  ]);
});
