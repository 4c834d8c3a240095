import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runCommand } from "../../src/sandbox/command.ts";
import { checkSandbox } from "../../src/sandbox/confine.ts";
import { createLineBuffer } from "../../src/sandbox/output.ts";
import { createAgentFixture, writeFixtureFiles } from "../agents/support.ts";

function runTestCommand(command: string, overrides = {}) {
  const { confinement } = createAgentFixture({
    env: { NPM_TOKEN: "npm-secret-value", ANTHROPIC_API_KEY: "the-model-key" },
  });
  const options = { allow: ["NPM_TOKEN"], timeoutMs: 60_000, secrets: ["npm-secret-value"], ...overrides };
  return runCommand({ command, confinement, signal: new AbortController().signal, ...options });
}

test("a command receives its allowed variables and no API key; its output is ordered, free of ANSI codes and redacted", async () => {
  const command = 'cat; echo "1 $NPM_TOKEN"; echo "2 $ANTHROPIC_API_KEY." >&2; printf "\\033[31m3\\033[0m"';
  expect(await runTestCommand(command)).toEqual({ passed: true, output: "1 ***\n2 .\n3" });
});

test("a failing line fails the command, even if a later one would pass", async () => {
  expect(await runTestCommand("echo lint; (exit 2)\necho tests")).toEqual({
    passed: false,
    output: "lint\n[the command exited with code 2]",
  });
});

test("a command that times out, or is never started, does not pass", async () => {
  expect(await runTestCommand("sleep 600", { timeoutMs: 100 })).toEqual({
    passed: false,
    output: "[the command timed out after 0.1s]",
  });
  expect(await runTestCommand("true", { signal: AbortSignal.abort() })).toMatchObject({ passed: false });
});

test("long output is truncated to its head and its tail, which contain no part of a secret", async () => {
  const { output } = await runTestCommand('echo first; yes "$NPM_TOKEN$NPM_TOKEN" | head -n 400000; echo last');
  expect([...new Set(output.split("\n"))]).toEqual(["first", "******", "[earlier output was left out]", "last"]);
});

test("only complete lines are emitted, for any chunking of the input", async () => {
  const chunkArbitrary = fc
    .array(fc.constantFrom(10, 97, 195, 169), { minLength: 1, maxLength: 5 })
    .map((bytes) => Buffer.from(bytes));
  const property = fc.property(fc.array(chunkArbitrary), (chunks) => {
    const blocks: Buffer[] = [];
    const reader = createLineBuffer((lines) => blocks.push(lines));
    for (const chunk of chunks) reader.write(chunk);
    reader.end();
    expect(blocks.every((block) => block.at(-1) === 10)).toBe(true);
    const sent = Buffer.concat(chunks).toString("latin1");
    expect(Buffer.concat(blocks).toString("latin1")).toBe(/[^\n]$/.test(sent) ? `${sent}\n` : sent);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("if bubblewrap is missing or cannot run, the error includes a hint", async () => {
  const { root } = createAgentFixture();
  await expect(checkSandbox({ PATH: root })).rejects.toThrow(/not on PATH.*"sandbox: off"/);
  writeFixtureFiles(root, { bwrap: "#!/bin/sh\necho 'No permissions to make a namespace' >&2; exit 1" });
  await expect(checkSandbox({ PATH: root })).rejects.toThrow(/No permissions.*sysctl.*"sandbox: off"/);
});
