import { describe, expect, test } from "vitest";
import { flattenStages } from "../../src/engine/state/stages.ts";
import { InputError } from "../../src/util/errors.ts";
import { loadTestDefinition } from "../engine/support.ts";

async function getErrors(...args) {
  const error = await loadTestDefinition(...args).then(
    () => null,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  return error.message.replaceAll(".github/muster.yml:", "").split("\n");
}
const getPrompts = ({ stages }, role) =>
  flattenStages(stages).flatMap(({ stage }) => (stage.role === role ? stage.prompt : []));

describe("errors", () => {
  test("all are listed, each with its line, column and suggested spelling", async () => {
    const yaml = `extends: team
verfy: npm test
limits: { concurrency: 0, turn_timeout: 45 }
agents:
  reviwer: { use: codx }
  worker: { use: command }
prompts:
  worker:
    append: |
      Mind {{ item.title }},
      {{ item.titel }} and {{ gaol }}.
env: [GITHUB_TOKEN]`;
    expect(await getErrors(yaml)).toEqual([
      '2:1: unknown key "verfy". Did you mean "verify"?',
      "3:24: concurrency must be at least 1.",
      "3:41: turn_timeout must be a duration, such as 90s, 45m or 2h.",
      '5:3: no stage has the role "reviwer". Did you mean "reviewer"?',
      '5:19: "codx" is not a value of use. Did you mean "codex"?',
      '6:11: "use: command" and "run" go together: give both, or neither.',
      '11:10: unknown variable "item.titel". Did you mean "title"?',
      '11:31: unknown variable "gaol". Did you mean "goal"?',
      expect.stringMatching(/^12:7: GITHUB_TOKEN is never passed to child processes/),
    ]);
  });

  test("errors in an extended file include its name", async () => {
    const files = { "flow.yml": "stages:\n  - { id: a, kind: agent-turn }" };
    expect(await getErrors("extends: flow.yml", files)).toEqual([
      'flow.yml:2:20: "agent-turn" is not a value of kind. Did you mean "agent_turn"?',
    ]);
  });

  const WORK = "{ id: w, kind: agent_turn, role: worker, returns: report }";
  const createReviewStage = (rule) =>
    `{ id: r, kind: agent_turn, role: reviewer, returns: verdict, verdict: { approve: { action: continue }, no: { ${rule} } } }`;
  const createGroupStage = (...body) => `{ id: g, kind: parallel_group, body: [${body}] }`;
  const SEED = "{ id: s, kind: board_seed }";

  test.each([
    ["extends: teem", '1:10: "teem" is neither a built-in workflow nor a file. Did you mean "team"?'],
    ["Verify: a\nVERIFY: b", '2:1: duplicate key "verify"'],
    ["verify: off", "1:9: verify must be a command, not a boolean"],
    ['setup_inputs: ["*.{json,lock}"]', "1:16: a glob may contain"],
    ["setup_inputs: [../lock]", "1:16: give a glob of tracked files"],
    ["caches: [build, ~/]", "1:17: give a directory in the repository"],
    ["caches: [.git/x]", "1:10: give a directory in the repository"],
    ["caches: [a/*/dist]", "1:10: give a directory, not a glob"],
    ["sandbox: 0", "Use one of: on, off"],
    ["network: [https://example.com/a]", "1:11: give a host"],
    ["network: [localhost]", "1:11: give a port from 1024"],
    ["network: [open]", "without a list"],
    ["network: closed", 'network must be "open" or a list'],
    ["network: true", "network must be a list"],
    ["Start-When: soon", '1:13: "soon" is not a value of start_when'],
    ["extends: review", "neither a built-in"],
    ["extends: .github/muster.yml", "extends itself"],
    ["verify: a\nverify: b", '2:1: duplicate key "verify"'],
    ["verify: echo a: b", "needs quotes"],
    ["verify: ! grep -r x .", 'starts with "!" needs quotes'],
    ["prompts:\n  worker: {{ goal }}", 'starts with "{" needs quotes'],
    ["agents: { worker: *mine }", '1:19: alias "*mine" has no preceding anchor'],
    ["- a", "1:1: the file must be a map"],
    ["limits: { usd: .inf }", "usd must be a number"],
    ["limits: { turn_timeout: 0s, lease: 999h }", "longer than 0s, and at most 500h"],
    [
      "prompts:\n  worker: |\n    {{ goal }}\n    {{ goal | upcas }}",
      "4:5: the prompt is not valid Liquid: undefined filter: upcas",
    ],
    ["prompts: { worker: \"{% include 'package.json' %}\" }", "cannot read another file"],
    ["prompts: { designer: '{% for row in board %}{{ row.titel }}{% endfor %}' }", 'unknown variable "row.titel"'],
    [`stages: [${createGroupStage(WORK, createReviewStage("action: stop, board_status: todo"))}]`, "needs a board"],
    [`stages: [${SEED}, ${createReviewStage("action: stop, board_status: todo")}]`, "only inside a parallel_group"],
    [
      `stages: [${SEED}, ${createGroupStage(WORK, createReviewStage("action: stop, board_status: claimed"))}]`,
      "Use one of: todo, in_progress, blocked, done",
    ],
    [
      `stages: [${SEED}, ${createGroupStage(WORK, createReviewStage("action: stop, board_status: done"))}]`,
      'only "approve" can make an item done',
    ],
    [`stages: [${createGroupStage(WORK, createReviewStage("action: retry"))}]`, "needs a loop"],
    [`stages: [${createGroupStage(WORK)}]`, "could be accepted"],
    [`stages: [${WORK}]`, "could never be accepted"],
    [
      `stages: [${createGroupStage(createGroupStage(WORK, createReviewStage("action: stop")))}]`,
      "cannot run once for each",
    ],
    [`stages: [${SEED}, ${SEED}]`, 'duplicate stage id "s" among siblings'],
    [`stages: [{ id: l, kind: loop, body: [${SEED}] }]`, 'exactly one of "max_iterations" and "over"'],
    [`stages: [{ id: l, kind: loop, over: goal, body: [${SEED}] }]`, '"goal" is not a list'],
    ["stages: [{ id: a, kind: agent_turn, role: x, save_as: goal }]", 'has a variable "goal" already'],
  ])("%j", async (yaml, message) => {
    expect((await getErrors(yaml)).join("\n")).toContain(message);
  });

  test("a file that is not UTF-8 is rejected with its line number", async () => {
    expect(await getErrors(Buffer.from("name: a\nbase: caf\xe9\n", "latin1"))).toEqual([
      "2:1: this is not UTF-8 text. Save the file as UTF-8.",
    ]);
    expect((await getErrors(Buffer.from("\uFEFFname: a", "utf16le")))[0]).toContain("not UTF-8");
  });
});

describe("alternative spellings", () => {
  const canonical = `extends: team
agents:
  worker: { use: codex, model: "5.10" }
  reviewer: { use: codex, model: "5.10" }
verify: "true"
env: [NPM_TOKEN]
limits: { usd: 1500, tokens: 50000000, turn_timeout: 90m }
sandbox: false
ask: true
`;
  test.each([
    ["CRLF line endings and a byte-order mark", `\uFEFF${canonical.replaceAll("\n", "\r\n")}`],
    ["no-break spaces", canonical.replaceAll(" ", "\u00A0")],
    [
      "letter case",
      canonical
        .replace("extends: team", "Extends: Team")
        .replaceAll("use: codex", "USE: Codex")
        .replace("true\n", "True\n"),
    ],
    ["on and off", canonical.replace("false", "off").replace("ask: true", "ask: on")],
    ["no quotes", canonical.replaceAll('"', "")],
    ["a scalar instead of a list", canonical.replace("[NPM_TOKEN]", "NPM_TOKEN")],
    [
      "amounts and durations",
      canonical.replace("1500", '"$1,500"').replace("50000000", "50_000_000").replace("90m", "1h 30m"),
    ],
    [
      "anchors",
      `x-codex: &c { use: codex, model: 5.10 }\n${canonical.replace(/worker: .*/, "worker: *c").replace(/reviewer: .*/, "reviewer: { <<: *c }")}`,
    ],
    ["a document marker, comments and empty keys", `---\n# Ours\n${canonical}setup:\nprompts:\n`],
  ])("%s", async (_, yaml) => {
    expect(yaml).not.toBe(canonical);
    expect(await loadTestDefinition(yaml)).toEqual(await loadTestDefinition(canonical));
  });
});

describe("layers", () => {
  test("a role's prompt can be added to or replaced, wherever the role appears", async () => {
    const definition = await loadTestDefinition(
      "extends: team\nprompts:\n  reviewer: { append: 'Attempt {{ attempt }}.' }\n  worker: Do it.",
    );
    expect(getPrompts(definition, "worker")).toEqual(["Do it.", "Do it."]);
    expect(getPrompts(definition, "reviewer")).toEqual(
      Array(3).fill(expect.stringMatching(/role: reviewer.*Attempt \{\{ attempt \}\}\.$/s)),
    );
  });

  test("another workflow keeps the definition's settings, and so does a review", async () => {
    const yaml = "extends: team\nverify: make\nprompts: { reviewer: { append: '{{ attempt }}' } }";
    expect(await loadTestDefinition(yaml, {}, { workflow: "dev" })).toMatchObject({ name: "dev", verify: "make" });
    expect(await loadTestDefinition(yaml, {}, { review: true })).toMatchObject({ name: "review", verify: "make" });
  });

  test("a file overrides what it extends, key by key", async () => {
    const files = { "a.yml": "extends: swarm\nlimits: { usd: 5, tokens: 9 }\nagents: { worker: codex }" };
    expect(await loadTestDefinition("extends: a.yml\nlimits: { usd: 7 }\nagents: gemini", files)).toMatchObject({
      name: "swarm",
      limits: { usd: 7, tokens: 9 },
      agents: { default: { use: "gemini" }, worker: { use: "codex" } },
      sources: ["a.yml", ".github/muster.yml"],
    });
  });
});

test("built-in keys, roles, verdicts and units are parsed in any case and spelling", async () => {
  const canonical = `start_when: handoff
limits: { turn_timeout: 1h 30m }
agents: { default: codex, reviewer: gemini }
stages: [{ id: r, kind: agent_turn, role: reviewer, returns: verdict, verdict: { approve: { action: continue } } }]`;
  const variant = canonical
    .replace(/default|reviewer|approve/g, (word) => word.toUpperCase())
    .replace("start_when", "Start-When")
    .replace("turn_timeout: 1h 30m", "turnTimeout: 1 Hour 30 min");
  expect(await loadTestDefinition(variant)).toEqual(await loadTestDefinition(canonical));
});
