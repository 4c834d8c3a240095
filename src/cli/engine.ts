// Subcommands for an external coordinator. Each reads one JSON document and prints one.
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import { getErrorMessage, InputError } from "../util/errors.ts";
import {
  applyBoardTransition,
  type Flags,
  resolveResultEvent,
  submitParkedTurnResult,
  validateSubmittedResult,
} from "./engine-commands.ts";
import { EXIT, printJson } from "./terminal.ts";

async function readJson(file: string | undefined): Promise<unknown> {
  if (file === undefined && process.stdin.isTTY)
    throw new InputError("No input: pass a JSON file, or pipe JSON to standard input.");
  try {
    return JSON.parse((await (file === undefined ? text(process.stdin) : readFile(file, "utf8"))).trim());
  } catch (error) {
    throw new InputError(`${file ?? "Standard input"} cannot be read as JSON: ${getErrorMessage(error)}`);
  }
}

export function createEngineCommand(): Command {
  const engine = new Command("engine")
    .description("JSON commands for an external coordinator")
    .addHelpText(
      "after",
      '\nEach reads JSON from the file or from standard input. Invalid input prints {"error": …}, with exit code 2.',
    )
    .addHelpText("afterAll", "\nExample:\n  muster engine write-verdict verdict.json --item 3")
    .exitOverride();
  const addSubcommand = (
    name: string,
    description: string,
    handler: (input: unknown, flags: Flags) => object,
  ): Command =>
    engine
      .command(`${name} [file]`)
      .description(description)
      .action(async (file: string | undefined, flags: Flags) => {
        try {
          printJson(await handler(await readJson(file), flags));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          printJson({ error: error.message });
          process.exitCode = EXIT.badInput;
        }
      });
  const addRunOptions = (command: Command): Command =>
    command.option("--run <run>", "the run (default: the latest)").option("--local", "use only runs in this clone");

  for (const [returns, field] of [
    ["verdict", "verdict"],
    ["report", "outcome"],
  ] as const) {
    addSubcommand(`${field}-to-event`, `say where {"${field}": …} leads`, (input, flags) =>
      resolveResultEvent(returns, input, flags),
    )
      .option("--workflow <name|file>", "override the definition's workflow")
      .option("--stage <id>", `the stage whose rules apply (default: the first that returns a ${returns})`)
      .option("--attempt <number>", "the iteration of the loop that contains the stage", "1");
    addRunOptions(
      addSubcommand(`validate-${returns}`, `check a ${returns}`, (input, flags) =>
        validateSubmittedResult(returns, input, flags),
      ),
    ).option("--item <item>", "also check it against this item's parked turn");
    addRunOptions(
      addSubcommand(`write-${returns}`, `end a parked turn with a ${returns}`, (input, flags) =>
        submitParkedTurnResult(returns, input, flags),
      ),
    ).requiredOption("--item <item>", "the item whose turn is parked");
  }
  addSubcommand("transition", 'apply {"status", "owner", "to", "by"} to an item of a board', applyBoardTransition);
  return engine;
}
