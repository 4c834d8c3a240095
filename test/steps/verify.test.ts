import { expect, test } from "vitest";
import { renderPrompt } from "../../src/prompts/render.ts";
import { excerptOutput } from "../../src/util/excerpt.ts";
import { createVerifyFixture } from "./support.ts";

test("a failed check runs once more on a fresh worktree, and a pass then is flaky", async () => {
  const { verify, countLines } = await createVerifyFixture({
    setup: 'echo ran >>"$HOME/setups"',
    setup_inputs: [],
    verify: 'mkdir stray; if mkdir "$HOME/failed" 2>/dev/null; then echo timeout; exit 1; fi; echo 3 passed',
  });
  expect(await verify()).toMatchObject({
    passed: true,
    flaky: true,
    output: expect.stringMatching(/timeout.*3 passed/s),
  });
  expect(countLines("setups")).toBe(2);
  expect(await verify()).toMatchObject({ passed: true, flaky: false, output: "3 passed" });
});

test("verify fails with the diff if it rewrites a tracked file that it does not rewrite on the base", async () => {
  const { verify, createCommit } = await createVerifyFixture(
    { verify: "sed -i s/messy/tidy/ *.txt; echo x >>stamp; chmod +x *.txt; sed -i 's/\\r//' *.cmd" },
    { "a.txt": "tidy\n", stamp: "", "a.cmd": "a\n", ".gitattributes": "*.cmd eol=crlf" },
  );
  expect(await verify(createCommit({ "b.txt": "tidy\n", "b.cmd": "b\n" }))).toMatchObject({
    passed: true,
    flaky: false,
  });
  const { passed, output } = await verify(createCommit({ "b.txt": "messy a-secret-value\n" }));
  expect(passed).toBe(false);
  expect(output).toMatch(/on the base: b\.txt\. .*\n-messy \*\*\*\n\+tidy \*\*\*$/s);
});

test("with verify_base: false, a failure includes what already fails on the base", async () => {
  const { verify, createCommit } = await createVerifyFixture(
    { verify_base: false, verify: "cat failures; test ! -s failures" },
    { failures: "old failure\n" },
  );
  const { output } = await verify(createCommit({ failures: "new failure\n" }));
  expect(output).toMatch(/^new failure\n.*already fails on the base, main.*\nold failure/s);
});

test("the log has the whole output; the excerpts keep the first error and the end", async () => {
  const { verify } = await createVerifyFixture({
    verify: "seq -f 'Building error%g.o' 3000; echo 'a.c:1:2: error: no x'; seq -f 'Linking %g' 3000; exit 2",
  });
  const { output, log } = await verify();
  expect(log.match(/^(Building|Linking) /gm)).toHaveLength(12_000);
  expect(output.length).toBeLessThanOrEqual(8000);
  for (const text of [output, renderPrompt("{{ output | excerpt: 600 }}", { output })])
    expect(text).toMatch(/a\.c:1:2: error: no x\n.*left out.*Linking 3000\n\[the command exited with code 2\]$/s);
});

test.each([
  "src/a.ts(1,2): error TS2304: no x",
  "error[E0425]: no x",
  "AssertionError [ERR_ASSERTION]: 1 == 2",
  "--- FAIL: TestSum",
  "not ok 3 - sum",
  "  1:2  error  no x  no-undef",
  "CMake Error at CMakeLists.txt:3",
])("an excerpt keeps %j", (line) => {
  const filler = "ok - reports an error, 0 failed\n".repeat(200);
  const excerpt = excerptOutput(`${filler}${line}\n${filler}end`, 1000);
  expect(excerpt).toContain(`\n${line}\n`);
  expect(excerpt).toMatch(/\nend$/);
  expect(excerpt.length).toBeLessThanOrEqual(1000);
});
