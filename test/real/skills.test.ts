import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../support/model-server.ts";
import { startProcess } from "../support/process.ts";

test("Claude Code installs the plugin, and each skill includes wave-shared's text", async () => {
  const home = mkdtempSync(join(tmpdir(), "muster-skills-"));
  const server = await startModelServer(() => ({ text: "Read." }));
  onTestFinished(() => {
    server.close();
    rmSync(home, { recursive: true, force: true });
  });
  for (const part of [".claude-plugin", "skills", "workflows"])
    cpSync(part, join(home, "muster", part), { recursive: true });
  mkdirSync(join(home, "project"));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    ANTHROPIC_BASE_URL: server.url,
    ANTHROPIC_API_KEY: "dummy",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
  };
  const runClaude = async (...args) => {
    const result = await startProcess([resolve(".tools/agents/bin/claude"), ...args], join(home, "project"), env);
    expect(result.code, result.stdout + result.stderr).toBe(0);
  };

  await runClaude("plugin", "validate", "../muster");
  await runClaude("plugin", "marketplace", "add", "../muster");
  await runClaude("plugin", "install", "muster@muster");
  for (const skill of ["wave-start", "wave-reviewer", "wave-close"]) {
    await runClaude("-p", `/muster:${skill} some-run`);
    const { raw } = server.requests.at(-1);
    expect(raw).toContain("some-run");
    expect(raw).toContain("The order of the verbs");
    expect(raw).not.toContain("CLAUDE_PLUGIN_ROOT");
  }
});
