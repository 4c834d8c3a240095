import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { startProcess } from "../support/process.ts";

const NODE_24 = join(import.meta.dirname, "../../.tools/node24/bin/node");

test("on Node 24 the CLI prints the required version in one line, and exits with 1", async () => {
  expect(await startProcess([NODE_24, join(inject("dist"), "cli.js"), "status"], "/", {})).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^muster needs Node 26 or later, but this is Node 24\.\d+\.\d+\.\n$/),
  });
});
