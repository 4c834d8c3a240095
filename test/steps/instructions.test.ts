import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { openRepo } from "../../src/git/repo.ts";
import { formatInstructions } from "../../src/steps/instructions/format.ts";
import { loadInstructions } from "../../src/steps/instructions/load.ts";
import { createLocalRepo } from "../support/local.ts";

/** Returns a function from an item's paths to the instructions in its prompt. */
async function createFormatter(files, symlinks = {}) {
  const local = createLocalRepo({ files });
  writeFileSync(join(local.top, "outside.md"), "LEAKED");
  for (const [path, target] of Object.entries(symlinks)) {
    mkdirSync(dirname(join(local.cwd, path)), { recursive: true });
    symlinkSync(target.replace("TOP", local.top), join(local.cwd, path));
  }
  local.commit({ other: "" });
  writeFileSync(join(local.cwd, "untracked.md"), "LEAKED");
  const instructions = await loadInstructions(await openRepo(local.cwd, local.env), "main");
  return (...itemPaths) => formatInstructions(instructions, "BASE", itemPaths);
}

const listMarkers = (text) => text.match(/\b[A-Z]+_TEXT\b/g)?.sort();

test("every CLI's root files and their imports are included once, and skills are listed", async () => {
  const format = await createFormatter(
    {
      "AGENTS.md": "AGENTS_TEXT",
      "CLAUDE.md": "@AGENTS.md\nSee @docs/style.md. Not `@docs/code.md` or me@docs/code.md\n```\n@docs/code.md\n```",
      "docs/style.md": "STYLE_TEXT\n@../docs/deep.md",
      "docs/deep.md": "DEEP_TEXT @style.md",
      "docs/code.md": "CODE_TEXT",
      ".claude/CLAUDE.md": "HIDDEN_TEXT",
      ".claude/rules/all/general.md": "RULE_TEXT",
      ".github/copilot-instructions.md": "COPILOT_TEXT",
      ".github/instructions/all.instructions.md": "---\napplyTo: **\n---\nALL_TEXT",
      "skills/release/SKILL.md": "---\nname: release\ndescription: >\n  Cuts a\n  release.\n---\nSKILL_TEXT",
    },
    { "GEMINI.md": "AGENTS.md", ".claude/skills": "../skills", ".agents/skills/release": "../../skills/release" },
  );
  const text = format("src/a.ts");
  expect(listMarkers(text).join(" ")).toBe(
    "AGENTS_TEXT ALL_TEXT COPILOT_TEXT DEEP_TEXT HIDDEN_TEXT RULE_TEXT STYLE_TEXT",
  );
  expect(text).toMatch(/`git show BASE:PATH` and follow it:\n- skills\/release\/SKILL.md: Cuts a release.$/);
});

test("a scoped file is included for the items that it applies to, and listed for the others", async () => {
  const format = await createFormatter({
    "api/AGENTS.md": "API_TEXT @errors.md",
    "api/errors.md": "ERRORS_TEXT",
    "web/GEMINI.md": "WEB_TEXT",
    ".claude/rules/tests.md": '---\npaths:\n  - "**/*.test.{ts,js}"\n---\nTESTS_TEXT',
    ".github/instructions/sql.instructions.md": '---\napplyTo: "db/**,**/*.sql"\n---\nSQL_TEXT',
  });
  expect(listMarkers(format("api/a.test.js"))).toEqual(["API_TEXT", "ERRORS_TEXT", "TESTS_TEXT"]);
  expect(listMarkers(format("web", "db/"))).toEqual(["SQL_TEXT", "WEB_TEXT"]);
  expect(listMarkers(format("apiary/a.sql"))).toEqual(["SQL_TEXT"]);
  expect(format("db/a")).toContain("\n- web/GEMINI.md (applies to web/)");
  expect(listMarkers(format())).toHaveLength(5);
});

test("no import or symlink leaves the repository", async () => {
  const imports = "@../outside.md @~/outside.md @/root.md @untracked.md @absolute.md @up/outside.md @loop @up/root.md";
  const format = await createFormatter(
    { "CLAUDE.md": imports, "root.md": "LEAKED" },
    { "AGENTS.md": "../outside.md", "absolute.md": "TOP/outside.md", up: "..", loop: "loop", ".claude/rules": "TOP" },
  );
  expect(format()).toBe(imports);
});

test("the text is bounded, and names what it omits", async () => {
  const nested = Array.from({ length: 300 }, (_, index) => [`package-${index}/AGENTS.md`, `${index} `.repeat(300)]);
  const format = await createFormatter({
    "CLAUDE.md": "@large.md\n@small.md",
    "large.md": "x".repeat(100_000),
    "small.md": "SMALL_TEXT",
    ...Object.fromEntries(nested),
  });
  expect(format().length).toBeLessThan(80_000);
  expect(format()).toMatch(/SMALL_TEXT.*\n- large.md\n.*\n- and \d+ more$/s);
  expect(format("package-299/a")).toContain("299 299");
});
