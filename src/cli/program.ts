// Each command imports its code lazily, to keep startup fast.
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { getErrorMessage } from "../util/errors.ts";
import { parseIssueNumbers } from "../util/issue-numbers.ts";

function parseAmount(text: string): number {
  const number = Number(text.replace(/^\$|[_,](?=\d{3}\b)/g, ""));
  if (text.trim() === "" || !Number.isFinite(number) || number < 0)
    throw new InvalidArgumentError("Expected a non-negative number, such as 50.");
  return number;
}

function parseIssuesOption(text: string): number[] {
  try {
    return parseIssueNumbers(text);
  } catch (error) {
    throw new InvalidArgumentError(getErrorMessage(error));
  }
}

/** `root` is the directory that contains `dist/` and `action.yml`. */
export async function createProgram(root: string, argv: string[]): Promise<Command> {
  const { env, stdin, stdout } = process;
  const program = new Command("muster")
    .description("Turns a goal, a plan or GitHub issues into reviewed pull requests.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("Add --help for usage.")
    .addHelpText(
      "after",
      "\nExit codes: 0 all accepted, 1 muster or its environment failed, 2 bad input, 3 stopped for a person.",
    );

  const addCommand = <Args extends unknown[]>(
    usage: string,
    description: string,
    example: string,
    handler: (...args: Args) => Promise<number>,
  ): Command =>
    program
      .command(usage)
      .description(description)
      .addHelpText("after", `\nExample:\n  muster ${example}`)
      .action(async (...args) => {
        process.exitCode = await handler(...(args as Args));
      });
  const localOption = new Option("--local", "use only runs in this clone");
  const jsonOption = new Option("--json", "print one JSON document");
  const runOption = new Option("--run <run>", "the run (default: the latest)");
  type OptionalArgument = string | undefined;

  addCommand("run [goal]", "start a run", "run --plan plan.md --local", async (goal: OptionalArgument, flags: object) =>
    (await import("./run.ts")).runRunCommand(goal, flags),
  )
    .option("--plan <file>", "read the items from a plan file")
    .option("--issues <numbers>", "read the items from these issues, such as 12,13", parseIssuesOption)
    .option("--workflow <name|file>", "dev, pair, swarm, team, wave or a file; overrides the definition's workflow")
    .option("--local", "do not use GitHub: the result is local branches")
    .option("--dry-run", "show what would be done; call no agent and write nothing")
    .addOption(jsonOption);
  addCommand("resume [run]", "continue a run", "resume --usd 50", async (id: OptionalArgument, flags: object) =>
    (await import("./resume.ts")).runResumeCommand(id, flags),
  )
    .option("--usd <dollars>", "raise the run's cost cap", parseAmount)
    .option("--tokens <count>", "raise the run's token cap", parseAmount)
    .addOption(localOption)
    .addOption(jsonOption);
  addCommand("land [run]", "merge the accepted items, in order", "land", async (id: OptionalArgument, flags: object) =>
    (await import("./land.ts")).runLandCommand(id, flags),
  )
    .addOption(localOption)
    .addOption(jsonOption);

  addCommand(
    "reopen <item>",
    "redo an item; `plan` requests a new plan",
    'reopen 3 --note "Handle empty input"',
    async (item: string, flags: object) => (await import("./reopen.ts")).runReopenCommand(item, flags),
  )
    .option("--note <text>", "instructions for the worker")
    .addOption(runOption)
    .addOption(localOption);
  addCommand(
    "answer <text>",
    "answer a question or a checkpoint",
    'answer "Use UTC" --item 3',
    async (text: string, flags: object) => (await import("./answer.ts")).runAnswerCommand(text, flags),
  )
    .option("--item <item>", "the item to answer, if several are waiting")
    .addOption(runOption)
    .addOption(localOption);
  addCommand("cancel [run]", "stop a run permanently", "cancel", async (id: OptionalArgument, flags: object) =>
    (await import("./cancel.ts")).runCancelCommand(id, flags),
  ).addOption(localOption);

  addCommand("status [run]", "show a run's status", "status --watch", async (id: OptionalArgument, flags: object) =>
    (await import("./status.ts")).runStatusCommand(id, flags),
  )
    .option("--watch", "follow the run until it stops")
    .addOption(localOption)
    .addOption(jsonOption);
  addCommand("runs", "list the runs", "runs", async (flags: object) =>
    (await import("./runs.ts")).runRunsCommand(flags),
  )
    .addOption(localOption)
    .addOption(jsonOption);
  addCommand("logs <item>", "show an item's turns", "logs 3", async (item: string, flags: object) =>
    (await import("./logs.ts")).runLogsCommand(item, flags),
  )
    .addOption(runOption)
    .addOption(localOption);
  addCommand(
    "usage [run]",
    "show tokens, cost and time",
    "usage --all --tag claude: --csv",
    async (id: OptionalArgument, flags: object) => (await import("./usage.ts")).runUsageCommand(id, flags),
  )
    .option("--tag <prefix>", "sum only the tags with this prefix, such as claude:workflow:reviewer")
    .option("--all", "sum all runs")
    .addOption(new Option("--csv", "print one row for each turn").conflicts("json"))
    .addOption(localOption)
    .addOption(jsonOption);
  addCommand(
    "report [run]",
    "print the summary as Markdown, or write it as HTML",
    "report --html run.html",
    async (id: OptionalArgument, flags: object) => (await import("./report.ts")).runReportCommand(id, flags),
  )
    .option("--html <file>", "write one self-contained HTML page")
    .addOption(localOption);

  addCommand("init", "write the definition and the workflow file", "init --agent codex --yes", async (flags: object) =>
    (await import("../init/init.ts")).runInit({ cwd: process.cwd(), env, stdin, stdout, root, flags }),
  )
    .option("--action <owner/repo@ref>", "reference the action instead of copying it into the repository")
    .option("--agent <name>", "claude, codex, gemini, opencode or copilot")
    .option("--workflow <name>", "dev, pair, swarm, team or wave")
    .option("--model <name>", "the agent's model; opencode needs one, as provider/model")
    .option("--setup <command>", "the command that prepares a worktree, or `none`")
    .option("--verify <command>", "the repository's check, or `none`")
    .option("-y, --yes", "ask nothing");
  addCommand("doctor", "check that everything is set up", "doctor --local", async (flags: object) =>
    (await import("./doctor.ts")).runDoctorCommand(flags),
  )
    .option("--local", "skip the GitHub checks")
    .option("--skip-verify", "do not run `verify` on the base");
  addCommand(
    "validate [file]",
    "check a definition, or a plan (.md)",
    "validate .github/muster.yml",
    async (file: OptionalArgument) => (await import("./validate.ts")).runValidateCommand(file),
  );
  addCommand("clean", "remove idle worktrees and merged local branches", "clean", async (flags: object) =>
    (await import("./clean.ts")).runCleanCommand(flags),
  ).addOption(localOption);
  addCommand("demo", "run a complete workflow on a sample project, with no account or key", "demo", async () =>
    (await import("./demo.ts")).runDemoCommand(),
  );
  addCommand(
    "bot",
    "serve a GitHub App's webhooks",
    "bot   # with APP_ID, PRIVATE_KEY and WEBHOOK_SECRET set",
    async () => (await import("../bot/main.ts")).runBot(),
  );

  if (argv.includes("engine"))
    program.addCommand((await import("./engine.ts")).createEngineCommand().copyInheritedSettings(program));
  else program.command("engine").description("JSON commands for an external coordinator");
  return program;
}
