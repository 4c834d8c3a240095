import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  escapeInlineMarkdown,
  formatCodeBlock,
  formatCodeSpan,
  formatDetails,
  formatQuote,
  formatTable,
  joinBlocks,
  truncateMarkdown,
} from "../../src/util/markdown.ts";
import { toSingleLine } from "../../src/util/text.ts";
import {
  CLOSING_REFERENCE,
  getTextContent,
  listHtmlTags,
  MENTION_OR_REFERENCE,
  renderMarkdown,
} from "./render-markdown.ts";
import { HOSTILE_TEXTS } from "./views.ts";

const FRAGMENTS = [
  ..."\\`*_~[]()<>&|$!#@-+=.:/ \n\t1a",
  "```",
  "<!--",
  "www.",
  "http://",
  "Fixes ",
  "GH-1",
  "&lt;",
  "é",
];
const textArbitrary = fc.oneof(
  fc.constantFrom(...HOSTILE_TEXTS),
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 14 }).map((fragments) => fragments.join("")),
);
const assertForAllTexts = (assertion) => fc.assert(fc.property(textArbitrary, assertion), { seed: 9, numRuns: 500 });
const getTextOutsideCode = (html) => getTextContent(html.replace(/<code>.*?<\/code>/gs, " "));

test("escaped untrusted text renders unchanged and inert, in a paragraph and in a table cell", async () => {
  await assertForAllTexts((text) => {
    const markdown = escapeInlineMarkdown(text);
    for (const html of [renderMarkdown(markdown), renderMarkdown(formatTable([markdown], []))]) {
      expect(getTextContent(html).trim()).toBe(toSingleLine(text));
      expect(["p", "code", "table", "thead", "tr", "th"]).toEqual(expect.arrayContaining(listHtmlTags(html)));
      expect(getTextOutsideCode(html)).not.toMatch(MENTION_OR_REFERENCE);
    }
    expect(markdown).not.toMatch(CLOSING_REFERENCE);
    expect(markdown).not.toContain("<!--");
  });
});

test("plain titles are unchanged", () => {
  const title = "Parse snake_case keys in src/a-b.ts (v1.2), in C++";
  expect(escapeInlineMarkdown(title)).toBe(title);
});

test("no text breaks out of a code block, a code span or a quote", async () => {
  await assertForAllTexts((text) => {
    const combined = joinBlocks(formatCodeBlock(text), `x ${formatCodeSpan(text)}`, formatQuote(text), "# after");
    const html = renderMarkdown(combined);
    expect(["pre", "code", "p", "blockquote", "br", "h1"]).toEqual(expect.arrayContaining(listHtmlTags(html)));
    expect(html.match(/<h1>.*/g)).toEqual(["<h1>after</h1>"]);
    expect(getTextOutsideCode(html)).not.toMatch(MENTION_OR_REFERENCE);
    expect(combined).not.toMatch(CLOSING_REFERENCE);
    expect(combined).not.toContain("<!--");
  });
});

test("a long code block is truncated to its limit, with a note", () => {
  for (const longText of ["line\n".repeat(5000), "😀".repeat(5000), "`".repeat(5000)]) {
    const block = formatCodeBlock(longText, 301);
    expect(block.length).toBeLessThanOrEqual(301);
    expect(block.isWellFormed()).toBe(true);
    expect(renderMarkdown(block)).toMatch(/^<pre><code>.*\(cut: \d+ characters in all\)\n<\/code><\/pre>$/s);
  }
});

test("at any truncation length, blocks are closed and no partial diagram remains", () => {
  const diagram = "```mermaid\nflowchart LR\n  a --> b\n  b --> c\n```";
  const fullDocument = joinBlocks(
    "x".repeat(90),
    formatDetails("More", joinBlocks(formatCodeBlock("a\n```\n</details>\nb"), diagram)),
    "y".repeat(200),
  );
  for (let maxLength = 100; maxLength < fullDocument.length; maxLength++) {
    const truncated = truncateMarkdown(fullDocument, maxLength);
    const html = renderMarkdown(truncated);
    expect(truncated.length).toBeLessThanOrEqual(maxLength);
    expect(html).toMatch(/<p><em>Cut here[^\n]*<\/em><\/p>$/);
    expect(html.includes("</details>")).toBe(html.includes("<details>"));
    expect(truncated.includes("mermaid")).toBe(truncated.includes(diagram));
  }
  expect(truncateMarkdown(fullDocument, fullDocument.length)).toBe(fullDocument);
});

test("a single line over the limit keeps its prefix", () => {
  const truncated = truncateMarkdown("word ".repeat(1000), 500);
  expect(truncated.length).toBeLessThanOrEqual(500);
  expect(truncated).toMatch(/^(word ){60}.*Cut here/s);
});
