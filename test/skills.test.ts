import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import manifest from "../package.json";
import { createProgram } from "../src/cli/program.ts";
import { getResultSchema } from "../src/prompts/results.ts";
import { finishSimulatedRun } from "./engine/support.ts";

const skills = Object.fromEntries(
  readdirSync("skills").map((name) => {
    const [, frontMatter, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(readFileSync(`skills/${name}/SKILL.md`, "utf8"));
    return [name, { ...parse(frontMatter), body }];
  }),
);
const { "wave-shared": shared, ...otherSkills } = skills;

test("wave-shared contains exactly the engine's report and verdict schemas", async () => {
  const inlined = [...shared.body.matchAll(/^### (\w+)\n+```json\n(.*?)\n```/gms)];
  const engineSchemas = {};
  await finishSimulatedRun("", "1", (_, { returns, expects }) => {
    engineSchemas[returns] = JSON.parse(JSON.stringify(getResultSchema(returns, expects.words)));
  });
  expect(inlined.map(([, name]) => name)).toEqual(["report", "verdict"]);
  expect(Object.fromEntries(inlined.map(([, name, json]) => [name, JSON.parse(json)]))).toEqual(engineSchemas);
});

test("the other three skills invoke wave-shared first, and contain no schema", () => {
  expect(shared["disable-model-invocation"]).toBe(true);
  expect(Object.values(otherSkills).map(({ name }) => name)).toEqual(["wave-close", "wave-reviewer", "wave-start"]);
  for (const { body } of Object.values(otherSkills)) {
    expect(body.trim()).toMatch(
      /^Invoke wave-shared first.*@\$\{CLAUDE_PLUGIN_ROOT\}\/skills\/wave-shared\/SKILL\.md\n/,
    );
    expect(body).not.toContain("```");
  }
});

test("every command and option that a skill names exists", async () => {
  const program = await createProgram(".", ["engine"]);
  const invocations = Object.values(skills).flatMap(({ body }) =>
    [...body.matchAll(/`muster ([^`]+)`/g)].map(([, invocation]) => invocation),
  );
  expect(invocations.length).toBeGreaterThan(10);
  for (const invocation of invocations) {
    const [first, second] = invocation.split(" ");
    const findCommand = (parent, name) => parent.commands.find((command) => command.name() === name);
    const command = first === "engine" ? findCommand(findCommand(program, first), second) : findCommand(program, first);
    expect(
      command?.options.map(({ long }) => long),
      invocation,
    ).toEqual(expect.arrayContaining(invocation.match(/--[\w-]+/g) ?? []));
  }
});

test("the plugin has the package's version, which is what makes Claude Code update it", () => {
  expect(JSON.parse(readFileSync(".claude-plugin/plugin.json", "utf8")).version).toBe(manifest.version);
});
