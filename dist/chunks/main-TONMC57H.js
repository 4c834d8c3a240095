import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Command,
  CommanderError,
  InvalidArgumentError,
  Option
} from "./chunk-7AJII6I3.js";
import {
  exitIfStopped
} from "./chunk-EDJK2IAZ.js";
import {
  EXIT,
  printJson,
  printWarning
} from "./chunk-GB3ADNOT.js";
import {
  package_default
} from "./chunk-MC7O6LIN.js";
import {
  parseIssueNumbers
} from "./chunk-3BUZUEHU.js";
import {
  stripControlCharacters
} from "./chunk-5SWPIDPY.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/main.ts
import { fileURLToPath } from "node:url";

// src/cli/program.ts
function parseAmount(text) {
  const number = Number(text.replace(/^\$|[_,](?=\d{3}\b)/g, ""));
  if (text.trim() === "" || !Number.isFinite(number) || number < 0)
    throw new InvalidArgumentError("Expected a non-negative number, such as 50.");
  return number;
}
function parseIssuesOption(text) {
  try {
    return parseIssueNumbers(text);
  } catch (error) {
    throw new InvalidArgumentError(getErrorMessage(error));
  }
}
async function createProgram(root, argv) {
  const { env, stdin, stdout } = process;
  const program = new Command("muster").description("Turns a goal, a plan or GitHub issues into reviewed pull requests.").version(package_default.version).exitOverride().showHelpAfterError("Add --help for usage.").addHelpText(
    "after",
    "\nExit codes: 0 all accepted, 1 muster or its environment failed, 2 bad input, 3 stopped for a person."
  );
  const addCommand = (usage, description, example, handler) => program.command(usage).description(description).addHelpText("after", `
Example:
  muster ${example}`).action(async (...args) => {
    process.exitCode = await handler(...args);
  });
  const localOption = new Option("--local", "use only runs in this clone");
  const jsonOption = new Option("--json", "print one JSON document");
  const runOption = new Option("--run <run>", "the run (default: the latest)");
  addCommand(
    "run [goal]",
    "start a run",
    "run --plan plan.md --local",
    async (goal, flags) => (await import("./run-OFBX25QA.js")).runRunCommand(goal, flags)
  ).option("--plan <file>", "read the items from a plan file").option("--issues <numbers>", "read the items from these issues, such as 12,13", parseIssuesOption).option("--workflow <name|file>", "dev, pair, swarm, team, wave or a file; overrides the definition's workflow").option("--local", "do not use GitHub: the result is local branches").option("--dry-run", "show what would be done; call no agent and write nothing").addOption(jsonOption);
  addCommand(
    "resume [run]",
    "continue a run",
    "resume --usd 50",
    async (id, flags) => (await import("./resume-M6HS4PDH.js")).runResumeCommand(id, flags)
  ).option("--usd <dollars>", "raise the run's cost cap", parseAmount).option("--tokens <count>", "raise the run's token cap", parseAmount).addOption(localOption).addOption(jsonOption);
  addCommand(
    "land [run]",
    "merge the accepted items, in order",
    "land",
    async (id, flags) => (await import("./land-F5P3273G.js")).runLandCommand(id, flags)
  ).addOption(localOption).addOption(jsonOption);
  addCommand(
    "reopen <item>",
    "redo an item; `plan` requests a new plan",
    'reopen 3 --note "Handle empty input"',
    async (item, flags) => (await import("./reopen-QG3LFGWY.js")).runReopenCommand(item, flags)
  ).option("--note <text>", "instructions for the worker").addOption(runOption).addOption(localOption);
  addCommand(
    "answer <text>",
    "answer a question or a checkpoint",
    'answer "Use UTC" --item 3',
    async (text, flags) => (await import("./answer-FNQMLAN3.js")).runAnswerCommand(text, flags)
  ).option("--item <item>", "the item to answer, if several are waiting").addOption(runOption).addOption(localOption);
  addCommand(
    "cancel [run]",
    "stop a run permanently",
    "cancel",
    async (id, flags) => (await import("./cancel-HZP56Y4A.js")).runCancelCommand(id, flags)
  ).addOption(localOption);
  addCommand(
    "status [run]",
    "show a run's status",
    "status --watch",
    async (id, flags) => (await import("./status-AYNGJB5P.js")).runStatusCommand(id, flags)
  ).option("--watch", "follow the run until it stops").addOption(localOption).addOption(jsonOption);
  addCommand(
    "runs",
    "list the runs",
    "runs",
    async (flags) => (await import("./runs-53GMSL5G.js")).runRunsCommand(flags)
  ).addOption(localOption).addOption(jsonOption);
  addCommand(
    "logs <item>",
    "show an item's turns",
    "logs 3",
    async (item, flags) => (await import("./logs-K4WO7UBV.js")).runLogsCommand(item, flags)
  ).addOption(runOption).addOption(localOption);
  addCommand(
    "usage [run]",
    "show tokens, cost and time",
    "usage --all --tag claude: --csv",
    async (id, flags) => (await import("./usage-4IYI55G2.js")).runUsageCommand(id, flags)
  ).option("--tag <prefix>", "sum only the tags with this prefix, such as claude:workflow:reviewer").option("--all", "sum all runs").addOption(new Option("--csv", "print one row for each turn").conflicts("json")).addOption(localOption).addOption(jsonOption);
  addCommand(
    "report [run]",
    "print the summary as Markdown, or write it as HTML",
    "report --html run.html",
    async (id, flags) => (await import("./report-LAGWRZ6Z.js")).runReportCommand(id, flags)
  ).option("--html <file>", "write one self-contained HTML page").addOption(localOption);
  addCommand(
    "init",
    "write the definition and the workflow file",
    "init --agent codex --yes",
    async (flags) => (await import("./init-4NIWEMLI.js")).runInit({ cwd: process.cwd(), env, stdin, stdout, root, flags })
  ).option("--action <owner/repo@ref>", "reference the action instead of copying it into the repository").option("--agent <name>", "claude, codex, gemini, opencode or copilot").option("--workflow <name>", "dev, pair, swarm, team or wave").option("--model <name>", "the agent's model; opencode needs one, as provider/model").option("--setup <command>", "the command that prepares a worktree, or `none`").option("--verify <command>", "the repository's check, or `none`").option("-y, --yes", "ask nothing");
  addCommand(
    "doctor",
    "check that everything is set up",
    "doctor --local",
    async (flags) => (await import("./doctor-R5ZOJTKK.js")).runDoctorCommand(flags)
  ).option("--local", "skip the GitHub checks").option("--skip-verify", "do not run `verify` on the base");
  addCommand(
    "validate [file]",
    "check a definition, or a plan (.md)",
    "validate .github/muster.yml",
    async (file) => (await import("./validate-UPBT7T3S.js")).runValidateCommand(file)
  );
  addCommand(
    "clean",
    "remove idle worktrees and merged local branches",
    "clean",
    async (flags) => (await import("./clean-IYQVAOTM.js")).runCleanCommand(flags)
  ).addOption(localOption);
  addCommand(
    "demo",
    "run a complete workflow on a sample project, with no account or key",
    "demo",
    async () => (await import("./demo-6UGOEVW5.js")).runDemoCommand()
  );
  addCommand(
    "bot",
    "serve a GitHub App's webhooks",
    "bot   # with APP_ID, PRIVATE_KEY and WEBHOOK_SECRET set",
    async () => (await import("./main-GLAQDRCA.js")).runBot()
  );
  if (argv.includes("engine"))
    program.addCommand((await import("./engine-ZAHCYQHY.js")).createEngineCommand().copyInheritedSettings(program));
  else program.command("engine").description("JSON commands for an external coordinator");
  return program;
}

// src/cli/main.ts
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") process.exitCode = EXIT.failed;
  });
}
try {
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
