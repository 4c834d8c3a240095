import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { validateItemGraph } from "../../src/engine/state/validate-graph.ts";
import { getRunState } from "../../src/engine/view/attention.ts";
import { createRunView } from "../../src/engine/view/view.ts";
import { parseIssue, parsePlan } from "../../src/plans/plan.ts";
import { getValidationErrors } from "../../src/schema/check.ts";
import { Definition } from "../../src/schema/definition.ts";
import { InputError } from "../../src/util/errors.ts";
import { loadTestDefinition, parseItemGraph } from "../engine/support.ts";
import { simulateEngine } from "../support/simulate-engine.ts";

const getFuzzOptions = (numRuns) => ({ seed: Number(process.env.MUSTER_FUZZ_SEED ?? 1), numRuns });
const FRAGMENTS =
  "## Item 1|## Item 2|### Dependencies\n|Blocks: |Requires:|→|Item |\n|\n\n| |\t|(|)|[|]|`|```\n|*|**|_|~~|- |- [ ] |> |#|1|2|, |:|.|depends_on: |Depends on |Files: |<!--|-->|\\|é|🚀|—".split(
    "|",
  );
const randomMarkdown = fc
  .array(
    fc.oneof({ arbitrary: fc.constantFrom(...FRAGMENTS), weight: 9 }, fc.string({ unit: "binary", maxLength: 2 })),
    {
      maxLength: 30,
      size: "max",
    },
  )
  .map((fragments) => fragments.join(""));

/**
 * Returns the result of `parse`, or null if it throws an `InputError`, each line of which must match `locationPattern`.
 */
async function tryParse(parse, locationPattern) {
  try {
    return await parse();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const line of error.message.split("\n")) expect(line).toMatch(locationPattern);
    return null;
  }
}

test("any text parses as a valid plan, or is rejected with a line number", async () => {
  const property = fc.asyncProperty(randomMarkdown, randomMarkdown, async (prefix, suffix) => {
    const plan = await tryParse(() => parsePlan(Buffer.from(`${prefix}\n## Item 3${suffix}`), "p"), /^p:\d+/);
    if (plan) expect(validateItemGraph(plan.items)).toBeNull();
    await tryParse(() => parseIssue({ number: 7, title: prefix, body: suffix }), /^issue #7/);
  });
  await fc.assert(property, getFuzzOptions(800));
});

test("a dependency in any formatting is parsed or rejected", async () => {
  const oneOf = (...choices) => fc.constantFrom(...choices);
  const statement = fc.tuple(
    oneOf("", "- ", "1. ", "> ", "### ", "- [ ] ", "Note: ", "(", "| ", "Size: small, ", "Files: a.ts ", "  ", "⚠️ "),
    oneOf("", "**", "_", "<b>"),
    oneOf("Depends on", "depends_on", "DEPENDS-ON", "Blocked by", "Dependent on", "It depends upon", "Blocked on"),
    oneOf("", ":", ":**", "**:", " -", " =", "：", "_:", ":</b>"),
    oneOf(" ", "\u00A0", "  ", "\t"),
    oneOf("#1", "Item 1", "item #1", "[#1](http://x)", "**#1**", "issue 1", "(#1)"),
    oneOf("", ".", " (parser)", " |", ")", " for the parser", "<br>"),
  );
  let acceptedCount = 0;
  const property = fc.asyncProperty(statement, async (parts) => {
    const plan = await tryParse(() => parsePlan(Buffer.from(`## Item 1\n## Item 2\n${parts.join("")}`), "p"), /^p:3/);
    if (!plan) return;
    acceptedCount++;
    expect(plan.items[1].depends_on).toEqual(["1"]);
  });
  await fc.assert(property, getFuzzOptions(1500));
  expect(acceptedCount).toBeGreaterThan(1000);
});

test("a dependency list in any layout is parsed completely or rejected", async () => {
  const oneOf = (...choices) => fc.constantFrom(...choices);
  const entry = fc.tuple(oneOf("\n", "\n\n"), oneOf("", "- ", "  * ", "1. ", "- [ ] "), oneOf("#", "Item "));
  const label = oneOf(
    "Depends on:",
    "### Dependencies (hard)",
    "**Blocked by**",
    "Requires:",
    "Blockers\n---",
    "### Links and blockers",
  );
  let acceptedCount = 0;
  const property = fc.asyncProperty(label, entry, entry, async (prefix, first, second) => {
    const body = `${prefix}${first.join("")}1${second.join("")}2\n\nSee #12.`;
    const item = await tryParse(() => parseIssue({ number: 7, title: "T", body }), /^issue #7:\d/);
    if (!item) return;
    acceptedCount++;
    expect(item.depends_on).toEqual(["1", "2"]);
  });
  await fc.assert(property, getFuzzOptions(500));
  expect(acceptedCount).toBeGreaterThan(375);
});

test("any prompt is valid, or is rejected with its location", async () => {
  const fragments =
    "{{ | }}|{% | %}|{{ goal }}|item.|title|board|for a in |endfor|if |endif|[|]|.|'| |\n|(1..2)|raw".split("|");
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...fragments), { maxLength: 12 }), async (parts) => {
    const text = `prompts:\n  worker: ${JSON.stringify(parts.join(""))}`;
    await tryParse(() => loadTestDefinition(text), /^\.github\/muster\.yml:2:\d+: /);
  });
  await fc.assert(property, getFuzzOptions(100));
});

test("a mutated definition is rejected with its location, or runs until it is done or needs attention", async () => {
  const files = ["team", "swarm", "pair"].map(
    (name) =>
      `${readFileSync(`workflows/${name}.yml`, "utf8")}verify: t\nagents: { worker: { use: codex } }\nlimits: { lease: 5m }\n`,
  );
  const words =
    "null [] {} 0 3 true x items loop verify retry break continue stop done todo plan report verdict standup text constructor __proto__".split(
      " ",
    );
  const change = fc.tuple(fc.nat(), fc.constantFrom("word", "word", "line"), fc.constantFrom(...words));
  const property = fc.asyncProperty(
    fc.constantFrom(...files),
    fc.array(change, { minLength: 1, maxLength: 2 }),
    async (file, changes) => {
      const text = changes.reduce((before, [position, unit, word]) => {
        const matches = [...before.matchAll(unit === "word" ? /(?<=: )\w+/g : /^.*\n/gm)];
        const { index, 0: old } = matches[position % matches.length];
        return before.slice(0, index) + (unit === "word" ? word : "") + before.slice(index + old.length);
      }, file);
      const definition = await tryParse(() => loadTestDefinition(text), /^\.github\/muster\.yml:\d+:\d+: /);
      if (!definition) return;
      expect(getValidationErrors(Definition, JSON.parse(JSON.stringify(definition)))).toEqual([]);
      const { state } = simulateEngine({ definition, items: parseItemGraph("1 2:1") }).finish();
      expect(getRunState(state) === "done" || createRunView(state).attention.length > 0).toBe(true);
    },
  );
  await fc.assert(property, getFuzzOptions(150));
});
