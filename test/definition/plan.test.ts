import { describe, expect, test } from "vitest";
import { stripMarkdown } from "../../src/plans/markdown.ts";
import { parseDescription, parseIssue, parsePlan } from "../../src/plans/plan.ts";
import { InputError } from "../../src/util/errors.ts";
import { createItemSpec } from "../support/simulate-engine.ts";

const parsePlanText = (text) => parsePlan(Buffer.from(text), "plan.md");
function parseIssueBody(body, title = "T") {
  const { blocks, ...item } = parseIssue({ number: 7, title, body });
  expect(blocks).toEqual([]);
  return item;
}
const CANONICAL_PLAN = `## Item 1: Parse the header
Read it.
Files: src/a.ts, src/b.ts
Size: small
- [ ] an empty header is refused
- [ ] a long one is cut

## Item 2: Count

## Item 3 (depends_on: 1, 2): Render it
Risk: public_api
`;

test("a plan is parsed into its items", () => {
  const criteria = ["an empty header is refused", "a long one is cut"];
  expect(parsePlanText(`# Headers\nKeep them short.\n\n${CANONICAL_PLAN}`)).toEqual({
    goal: "Headers",
    spec: "Keep them short.",
    items: [
      createItemSpec(1, {
        title: "Parse the header",
        body: "Read it.",
        files: ["src/a.ts", "src/b.ts"],
        size: "small",
        criteria,
      }),
      createItemSpec(2, { title: "Count" }),
      createItemSpec(3, { title: "Render it", depends_on: ["1", "2"], risk: "public_api" }),
    ],
  });
});

describe("the same items are parsed from", () => {
  const replaceHeading = (text) => CANONICAL_PLAN.replace("## Item 3 (depends_on: 1, 2): Render it", text);
  const variants = [
    `\uFEFF${CANONICAL_PLAN.replaceAll("\n", "\r\n")}`,
    CANONICAL_PLAN.replaceAll(" ", "\u00A0"),
    CANONICAL_PLAN.replaceAll("\n", "  \n"),
    CANONICAL_PLAN.replace(/^## .*/gm, "\u001B[1m$&\u001B[0m"),
    CANONICAL_PLAN.replaceAll("## Item", "#### ITEM").replace("Size: small", "SIZE: Small"),
    CANONICAL_PLAN.replace(/^## (.*)$/gm, "**$1**"),
    CANONICAL_PLAN.replace(/^## (.*)$/gm, "$1\n---"),
    CANONICAL_PLAN.replace(/^(Files|Size|Risk):/gm, "- **$1:**"),
    CANONICAL_PLAN.replace("Files: src/a.ts, src/b.ts\nSize: small", "Files: `src/a.ts`; ./src/b.ts (new) | Size: S"),
    CANONICAL_PLAN.replace("Files: src/a.ts, src/b.ts", "### Files\n\n- src/a.ts\n- src/b.ts\n"),
    CANONICAL_PLAN.replace("- [ ] an", "\n### Acceptance criteria\n* [x] an").replace(
      "- [ ] a long one",
      "1. [ ] a long\n   one",
    ),
    CANONICAL_PLAN.replaceAll("\n\n## ", "\n\n---\n\n## "),
    `# A plan\n\n## Items in scope\nEverything depends on item 1.\n\n## Phase 1\n${CANONICAL_PLAN}\n# Notes\n- [ ] tell the team`,
    `Write items so:\n\n~~~\n## Item 9 (depends_on: 8): Example\n~~~\n<!--\n## Item 8: Hidden\n-->\n${CANONICAL_PLAN}`,
    `${CANONICAL_PLAN}\n## Rollout\n- [ ] tell the team`,
    `| Item | Depends on |\n| --- | --- |\n| 2 | - |\n| 3 | 1, 2 |\n\n### Dependencies\n1, 2 → 3\n\n${CANONICAL_PLAN}`,
    `## Wave 1\n${CANONICAL_PLAN.replace("## Item 3", "## Wave 2 (after wave 1)\n## Item 3")}`,
    ...[
      "## [x] :rocket: Work item 3: Render it (waits for 1, 2) {#render}",
      '## <a id="r"></a>[Item 3] Render it (depends on both 1 and 2)',
      "## Item 3: Render it (depends on 1 and 2)",
      "## Item #3 – Render it (Depends On: #1; #2)",
      "## **Item 3** (**depends_on**: Item 1, Item 2) — `Render` it",
      "## 🚀 Item 03. Render it [deps: 1-2]",
      "## Item 3: Render it — depends on items 1 & 2",
      "## Item 3 (depends_on: [1, 2]) - Render it ##",
      "## Item 3 （depends_on： 1，2）： Render it",
      "## Item 3 (after 1 (parser), 2): Render it".replace("after", "blocked by"),
      "## Item 3 (← 1, 2): Render it",
      "## Item 3: Render it\nThis depends on items 1 and 2.",
    ].map(replaceHeading),
  ];
  test.each(variants.map((text, index) => [index, text]))("variant %i", (_, text) => {
    expect(text).not.toBe(CANONICAL_PLAN);
    expect(parsePlanText(text).items).toEqual(parsePlanText(CANONICAL_PLAN).items);
  });
});

test.each([
  ["Just notes.", "1: there are no items"],
  ["## Item 1\n\n## item 01", "3: duplicate item 1, first defined on line 1"],
  ["## Item 1\n## Item 2 (depends_on: 3)", "2: item 2 depends on item 3, which is not among the items"],
  [
    "## Item 1 (depends_on: 2)\n## Item 2 (depends_on: 1)",
    "1: the dependencies form a cycle: item 1 → item 2 → item 1",
  ],
  ["## Item 1\n## Item 2 (depends_on: the parser)", '2: cannot read the dependencies in "the parser"'],
  ["## Item 1\n## Item 2 (depends_on: 1: B", "2: cannot read the dependencies in this heading"],
  ["## Item 1\n## Item 2\nDepends on: 1 or 3", "3: cannot read"],
  ["## Item 1\n## Item 2\nMind that it depends on item 1.", '3: "depends on item 1" is not where'],
  ["Item 2 depends on item 1.\n## Item 1\n## Item 2", '1: "Item 2 depends on item 1" is not where'],
  ["## Item 1\n## Itme 2: B", '2: "Itme 2: B" looks like an item'],
  ["## Item 1\n```\ncode\n## Item 2", "2: this code fence is never closed"],
  ["## Item 1\nItem 2 depends on item 1.\n## Item 2", '2: "Item 2 depends on item 1" is not where'],
  ["## Item 1\n<!-- later\n\n## Item 2", "2: this comment is never closed"],
  ["## Item 1\n## Phase 2 - Item 2: B", "2: this names item 2, but does not start it"],
  ["## Item 1\n- **Item 2: B**", "2: this names item 2, but does not start it"],
  ["| Item | Depends on |\n|-|-|\n| 2 | 1 |\n## Item 1\n## Item 2", '3: "| 2 | 1 |" is not where'],
  ["# Dependencies\n- 2: 1\n## Item 1\n## Item 2", '2: "2: 1" is not where'],
  ["## Item 1\n## Item 2\nDo this after item 1.", '3: "after item 1" is not where'],
  ["## Item 1\n## Item 2 (after 1)\n## Item 3\n# Notes\nDepends on: 1", '5: "Depends on: 1" is not where'],
  ["## Item 1\n# Wave 2 (depends on wave 1)\n## Item 2", "2: only items have dependencies"],
  [Buffer.from("## Item 1\n\ncaf\xe9", "latin1"), "3:1: this is not UTF-8"],
])("%j is rejected with its line number and cause", (text, message) => {
  expect(() => parsePlanText(text)).toThrow(InputError);
  expect(() => parsePlanText(text)).toThrow(`plan.md:${message}`);
});

describe("an issue's dependencies", () => {
  test.each([
    "Depends on: #1, #2",
    "**Depends on:** #1 and #2",
    "- Blocked by #1\n- Blocked by #2",
    "### Depends on\n\n#1, #2\n\n### Size\n\n_No response_",
    "### Dependencies\n- [ ] #1 The parser, v2\n- [x] #2",
    "Depends on: #1,\n#2",
    "> Requires: #1 / #2 <!-- such as #9 -->",
    "| Depends on | #1, ~~#9~~ #2 |",
    "🔗 Depends on — [#1](https://example.test/o/r/issues/1), #2 (the index)",
    "Size: medium. Depends on: 1, 2",
    "Size: medium<br>depends\\_on: \\#1,&nbsp;\\#2\\",
    "### Dependencies (optional)\n\n#1\n\n#2",
    "### Blockers\n\n- [ ] #1\n- [ ] #2",
    "Dependencies\n------------\n1, 2",
    "Dependencies\n- 1\n- 2",
    ":link: Blocked on → GH-1, PR #2",
    "Waiting for #1 and #2",
  ])("are parsed from %j", (body) => {
    expect(parseIssueBody(body)).toEqual(createItemSpec(7, { title: "T", depends_on: ["1", "2"] }));
  });

  test.each([
    "See #12.",
    "Depends on the weather, and the speed depends on 3 things.",
    "It is not blocked by #12, and #13 depends on #7.",
    "Requires: Node 20",
    "After #12, the page is blank. This builds on #13.",
    "Show the total after item 2.",
    "Before: 12\nAfter: 3",
    "It does not\ndepend on #12.",
    "### Blockers\n\nWe need a key.\n\n### Related\n\n- #12",
    "Write `Depends on: #12`.",
    "```\nDepends on: #12\n- [ ] an example\n```",
  ])("are not parsed from %j, which stays in the body", (body) => {
    expect(parseIssueBody(body)).toEqual(createItemSpec(7, { title: "T", body }));
  });

  test.each([
    ["Text.\nMind that this depends\non #2.", 2],
    ["Text.\n\nIt needs #1 and #2 first.", 3],
    ["Depens on: #2", 1],
    ["`Depends on: #2`", 1],
    ["Depends on: #1\n- #2", 2],
    ["Depends on: #1\n#2 has the background.", 2],
    ["### Dependencies\n- #1\n\nAnd also:\n\n- #2", 6],
    ["### Which issues does this depend on?\n\n#2", 3],
    ["| Size | Blocked by |\n|-|-|\n| S | #2 |", 3],
    ["```\nlog\n\nDepends on #2", 4],
  ])("are not silently dropped from %j, which is rejected", (body, line) => {
    expect(() => parseIssueBody(body)).toThrow(
      new RegExp(`^issue #7:${line}: .* is not where muster reads dependencies`),
    );
  });

  test.each([
    "Depends on:\n- #1, whose types\n  we need\n- #2\n\n#12 has the background.",
    "### Depends on\n\n```text\n#1, #2\n```\n\nSee #12.",
    "Depends on: #1, #2\n\nRelated:\n- #12",
  ])("are distinguished from the surrounding prose in %j", (body) => {
    expect(parseIssueBody(body).depends_on).toEqual(["1", "2"]);
  });

  test("may be none, or in another repository", () => {
    expect(parseIssueBody("Depends on: None.").depends_on).toEqual([]);
    expect(parseIssueBody("Depends on: https://example.test/o/r/issues/3, a/b#4").depends_on).toEqual([
      "o/r#3",
      "a/b#4",
    ]);
    expect(parseIssueBody("Blocked by [the parser](https://example.test/o/r/issues/3)").depends_on).toEqual(["o/r#3"]);
  });

  test("are never dropped, except from a pull request's description", () => {
    expect(() => parseIssueBody("", "Render it (depends on #3)")).toThrow("issue #7, title");
    expect(() => parseIssueBody("Text.\nDepends on: TBD")).toThrow("issue #7:2: cannot read");
    expect(parseDescription({ number: 7, title: "T", body: "Dependencies: lodash\n- [ ] works" }).criteria).toEqual([
      "works",
    ]);
  });
});

test("HTML comments in an issue are excluded from the item", () => {
  const { body, criteria } = parseIssueBody(
    "Do it. <!-- a <!-- b\nc --> Now. `<!-- d -->`\n\n- [ ] works <!-- e -->\n\n<!-- f\n\n- [ ] g",
  );
  expect([body, criteria]).toEqual(["Do it.\n Now. `<!-- d -->`", ["works"]]);
});

test.each([
  ["**Fix** `parse_header` in [the _lexer_](http://x) ~~now~~", "Fix parse_header in the lexer now"],
  ...[
    "snake_case_name",
    "__init__.py",
    "a*b*c",
    "2 * 3 * 4",
    "Vec<T> & co",
    "src/*.ts and test/*.ts",
    "[WIP] $(x) {{ y }}",
    "1. First",
    "#12 fails",
  ].map((title) => [title, title]),
])("the title %j is shown as %j", (title, expected) => {
  expect(stripMarkdown(title)).toBe(expected);
});

test("a criterion keeps its tags, and the spaces in its code", () => {
  const criteria = ['`escape("<b>a  b</b>")` is safe', "a line end becomes <br>"];
  expect(parseIssueBody(criteria.map((criterion) => `- [ ] ${criterion}`).join("\n")).criteria).toEqual(criteria);
});

test("a dependency may be declared in reverse, with Blocks", () => {
  const { items } = parsePlanText(
    "## Item 1: A\n**Blocks:** 2, 3\n## Item 2: B\nThis unblocks item 3.\n## Item 3 (depends_on: 1)",
  );
  expect(items.map(({ depends_on }) => depends_on)).toEqual([[], ["1"], ["1", "2"]]);
  expect(() => parsePlanText("## Item 1: A\nBlocks: 9\n")).toThrow("plan.md:2: there is no item 9");
});

test("a sentence may mention a transitive dependency", () => {
  const { items } = parsePlanText("## Item 1\n## Item 2 (after 1)\n## Item 3 (after 2)\nIts parser needs item 1.");
  expect(items[2].depends_on).toEqual(["2"]);
});

test("a trailing heading belongs to the last item if the other items have such headings too", () => {
  const { items } = parsePlanText("## Item 1\n## Checks\n- [ ] a\n## Item 2\n## Checks\n- [ ] b");
  expect(items.map(({ criteria }) => criteria)).toEqual([["a"], ["b"]]);
});
