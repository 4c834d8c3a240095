import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseSlashCommand } from "../../src/backends/github/commands.ts";

const fuzzOptions = { seed: Number(process.env.MUSTER_FUZZ_SEED ?? 1), numRuns: 500 };
const text = fc.string({ unit: "binary" });

test("parses a command with any whitespace and letter case, and preserves its text", async () => {
  const whitespace = fc.constantFrom(" ", "  ", "\t", "\u00A0", "\r\n");
  const start = fc.constantFrom("/muster", " /Muster", "\uFEFF/MUSTER", "\r\n/muster");
  const verb = fc.constantFrom("answer", "Answer", "ANSWER:");
  const property = fc.property(start, whitespace, verb, whitespace, text, (...args) => {
    // fast-check passes one more argument after the five generated values.
    const parts = args.slice(0, 5);
    expect(parseSlashCommand(parts.join(""))).toEqual({
      verb: "answer",
      text: parts[4].replaceAll("\r\n", "\n").trim(),
    });
  });
  await fc.assert(property, fuzzOptions);
});

test("ignores a command that is not at the start of its comment", async () => {
  const prefixArbitrary = text.filter((value) => value.trim() !== "");
  const property = fc.property(prefixArbitrary, fc.constantFrom("", " ", "\n"), (prefix, separator) => {
    expect(parseSlashCommand(`${prefix}${separator}/muster cancel`)).toBeNull();
  });
  await fc.assert(property, fuzzOptions);
});
