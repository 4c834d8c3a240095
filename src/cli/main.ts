import { fileURLToPath } from "node:url";
import { CommanderError } from "commander";
import { getErrorMessage, InputError } from "../util/errors.ts";
import { stripControlCharacters } from "../util/text.ts";
import { createProgram } from "./program.ts";
import { exitIfStopped } from "./stop.ts";
import { EXIT, printJson, printWarning } from "./terminal.ts";

// A closed pipe, such as after `head` exits, must not terminate the process while agents are running.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") process.exitCode = EXIT.failed;
  });
}

try {
  // This module is two directories below the package root, both in src/cli/ and in dist/chunks/.
  const program = await createProgram(fileURLToPath(new URL("../..", import.meta.url)), process.argv);
  await program.parseAsync();
} catch (error) {
  const isJsonOutput = process.argv.includes("--json") || process.argv[2] === "engine";
  if (isJsonOutput && Object(error).exitCode !== 0)
    printJson({ error: stripControlCharacters(getErrorMessage(error)) });
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  else {
    printWarning(process.env.MUSTER_DEBUG && error instanceof Error ? String(error.stack) : getErrorMessage(error));
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.failed;
  }
}
exitIfStopped();
