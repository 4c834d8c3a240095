import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { DefinitionFile } from "../../src/definition/file.ts";
import { parsePlan } from "../../src/plans/plan.ts";
import { Agent } from "../../src/schema/definition.ts";
import { PromptVariables } from "../../src/schema/prompt.ts";
import { Stage } from "../../src/schema/workflow.ts";
import { LIMITS } from "../../src/util/limits.ts";
import { loadTestDefinition } from "../engine/support.ts";

const publishedSchema = readFileSync("muster.schema.json", "utf8");
const matchesSchema = new Ajv({ allowUnionTypes: true, allowMatchingProperties: true }).compile(
  JSON.parse(publishedSchema),
);
const pages = globSync(["README.md", "docs/*.md"]);
const extractCodeBlocks = (language) =>
  pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(new RegExp(`^( *)\`\`\`(?:${language})\n(.*?)^\\1\`\`\``, "gms"))].map(
      ([, , text]) => ({ page, text }),
    ),
  );

test("muster.schema.json is up to date: `npm run schema` writes it", () => {
  expect(execFileSync(process.execPath, ["scripts/schema.ts"], { encoding: "utf8" })).toBe(publishedSchema);
});

test("the schema accepts the built-ins and the shorthands, and rejects errors inside nested stages", () => {
  for (const path of globSync("workflows/*.yml")) {
    expect(matchesSchema(parse(readFileSync(path, "utf8"))), path).toBe(true);
  }
  expect(matchesSchema({ agents: { worker: "codex" }, prompts: { worker: "Hi" }, "x-mine": 1, sandbox: "off" })).toBe(
    true,
  );
  expect(matchesSchema({ agents: "codex" })).toBe(true);
  expect(matchesSchema({ agents: { worker: "codx" } })).toBe(false);
  expect(
    matchesSchema({ stages: [{ id: "a", kind: "loop", max_iterations: 2, body: [{ id: "b", kind: "verfy" }] }] }),
  ).toBe(false);
});

test("every definition in the README and the docs is valid", async () => {
  // The other YAML blocks are GitHub workflow files, jobs or steps.
  const isGitHubConfig = (value) =>
    Array.isArray(value) || ["on", "jobs", "steps", "permissions", "with", "uses"].some((key) => key in value);
  const definitions = extractCodeBlocks("ya?ml").filter(({ text }) => !isGitHubConfig(parse(text)));
  expect(definitions.length).toBeGreaterThan(3);
  for (const { page, text } of definitions) {
    await expect(loadTestDefinition(text), `${page}:\n${text}`).resolves.toBeDefined();
    expect(matchesSchema(parse(text, { merge: true })), `${page}:\n${text}`).toBe(true);
  }
});

test("every plan in the README and the docs is valid", () => {
  const plans = extractCodeBlocks("markdown|md").filter(({ text }) => /^#+ Item/m.test(text));
  expect(plans.length).toBeGreaterThan(0);
  for (const { page, text } of plans) parsePlan(Buffer.from(text), page);
});

test("docs/definition.md names every key, stage kind, prompt variable and limit", () => {
  const page = readFileSync("docs/definition.md", "utf8");
  const schemas = [DefinitionFile, DefinitionFile.properties.limits, Agent, PromptVariables, ...Stage.anyOf];
  const names = schemas.flatMap(({ properties }) => [
    ...Object.keys(properties),
    ...(properties.kind ? [properties.kind.const] : []),
  ]);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  for (const key of ["items", "planLines", "dependencies", "stages", "rounds", "yamlTokens", "promptTags"]) {
    expect(page).toContain(LIMITS[key].toLocaleString("en"));
  }
});
