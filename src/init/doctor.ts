import type { Writable } from "node:stream";
import { execa } from "execa";
import { checkAgent } from "../agents/check.ts";
import type { Context } from "../app/context.ts";
import { findGitHubAddress } from "../app/github-address.ts";
import { getLocalLocation, getOutputDirectory, getSharedLocation, type RunLocation } from "../app/location.ts";
import { loadDefinitionAndBase } from "../app/start.ts";
import { createGitHubClient } from "../backends/github/api/client.ts";
import { hasStatus } from "../backends/github/api/errors.ts";
import { readRepositorySettings } from "../backends/github/api/settings.ts";
import { loadDefinition } from "../definition/load.ts";
import { formatCount, formatDuration } from "../report/format.ts";
import { checkSandbox } from "../sandbox/confine.ts";
import type { Definition } from "../schema/definition.ts";
import { getCurrentSecrets } from "../steps/context.ts";
import { createMemoryHostStore, createStepNetwork } from "../steps/network.ts";
import { runVerify } from "../steps/verify.ts";
import type { Env } from "../util/env.ts";
import { getErrorMessage } from "../util/errors.ts";
import { readInputFile } from "../util/files.ts";
import { toSingleLine, truncateWithEllipsis } from "../util/text.ts";
import { createWorktreePool } from "../workspace/worktree-pool.ts";
import { createFailure, createPass, createWarning, type Diagnostic, formatDiagnostic } from "./diagnostic.ts";
import { WORKFLOW_FILE } from "./files.ts";
import { checkActions, checkRepositorySettings, checkToken } from "./repository.ts";

interface Options {
  cwd: string;
  env: Env;
  stdout: Writable;
  color: boolean;
  flags: { local?: boolean; skipVerify?: boolean };
  /** Calls `callback` with a context for `location`, whose signal aborts when the process is interrupted. */
  runWithContext<T>(location: RunLocation, callback: (context: Context) => Promise<T>): Promise<T>;
}

/** The first version with `git merge-tree --write-tree`. */
const MIN_GIT_VERSION = "2.38";
const MAX_OUTPUT_LINES = 20;

async function checkGit(env: Env): Promise<Diagnostic> {
  const { stdout } = await execa("git", ["--version"], { env, extendEnv: false, reject: false });
  const version = /\d+\.\d+[.\d]*/.exec(stdout ?? "")?.[0];
  if (version && version.localeCompare(MIN_GIT_VERSION, "en", { numeric: true }) >= 0)
    return createPass("git", version);
  return createFailure(
    "git",
    version ? `${version} is too old.` : "It is not on PATH.",
    `Install git ${MIN_GIT_VERSION} or later.`,
  );
}

function checkDefinition({ sources }: Definition): Diagnostic {
  if (sources.length > 0) return createPass("definition", `${sources.join(" and ")}: valid.`);
  return createWarning(
    "definition",
    "There is no .github/muster.yml, so the defaults apply.",
    "`muster init` writes it.",
  );
}

function checkAgents({ agents }: Definition, env: Env): Promise<Diagnostic[]> {
  const identicalAgents = Map.groupBy(Object.entries(agents), ([, agent]) => JSON.stringify(agent));
  const checks = [...identicalAgents.values()].map(async (group) => {
    const [, agent = { use: "claude" as const }] = group[0] ?? [];
    const name = `${agent.use} (${group.map(([role]) => role).join(", ")})`;
    const errorMessage = await checkAgent(agent, env);
    if (errorMessage) return createFailure("agent", `${name} cannot run on this machine.`, errorMessage);
    const isCustomAgent = agent.use === "command" || agent.use === "external";
    return createPass(
      "agent",
      `${name}: ${isCustomAgent ? "your own, not started" : "installed, with a key or a login (no model was asked)"}.`,
    );
  });
  return Promise.all(checks);
}

function checkSandboxSetting({ sandbox }: Definition, env: Env): Promise<Diagnostic> | Diagnostic {
  if (!sandbox)
    return createWarning(
      "sandbox",
      "It is off: agents can read and write whatever you can.",
      "Remove `sandbox: off` where bubblewrap runs.",
    );
  return checkSandbox(env).then(
    () => createPass("sandbox", "bubblewrap works."),
    (error) => createFailure("sandbox", "Agents cannot be confined on this machine.", getErrorMessage(error)),
  );
}

/** Also returns the run location: GitHub if it is reachable, else `localLocation`. */
async function checkGitHub(
  localLocation: RunLocation,
  definition: Definition,
): Promise<{ location: RunLocation; diagnostics: Diagnostic[] }> {
  const address = await findGitHubAddress(localLocation.repo, localLocation.env);
  if (!address)
    return {
      location: localLocation,
      diagnostics: [
        createWarning("github", "There is no remote on GitHub.", "Add one, or give --local to `muster run`."),
      ],
    };
  try {
    const location = await getSharedLocation(localLocation);
    const client = createGitHubClient({ ...address, auth: { token: location.github?.token ?? "" }, writeGapMs: 0 });
    const settings = await readRepositorySettings(client, WORKFLOW_FILE.replace(/.*\//, ""));
    const file = await readInputFile(localLocation.repo.checkout ?? "", WORKFLOW_FILE);
    const text = file && new TextDecoder().decode(file);
    const diagnostics = [
      createPass("github", client.webUrl),
      ...checkToken(settings),
      ...checkRepositorySettings(settings, definition),
      ...checkActions(settings, text, definition),
    ];
    return { location, diagnostics };
  } catch (error) {
    const hint = hasStatus(error, 404)
      ? "Check the remote's address, and give the token access to this repository."
      : getErrorMessage(error);
    return {
      location: localLocation,
      diagnostics: [createFailure("github", `${address.repository} cannot be read.`, hint)],
    };
  }
}

/** Runs `setup` and `verify` as a run would: confined, in a muster worktree, on the tip of the base branch. */
function checkBase(
  location: RunLocation,
  shouldRun: boolean,
  { stdout, runWithContext }: Options,
): Promise<Diagnostic> {
  const { repo, env } = location;
  return runWithContext(location, async (context) => {
    const { definition, branch, base } = await loadDefinitionAndBase(context);
    const commands = [definition.setup, definition.verify]
      .flatMap((command) => (command === null ? [] : `\`${command}\``))
      .join(" and ");
    const noVerifyWarning = createWarning(
      "verify",
      "There is none, so no test runs before a review.",
      "Set `verify` in the definition, such as `verify: npm test`.",
    );
    if (commands === "") return noVerifyWarning;
    if (!shouldRun)
      return createWarning(
        "verify",
        "It was not run.",
        "Run `muster doctor` without --skip-verify, once the sandbox works.",
      );
    stdout.write(`  ${toSingleLine(`running ${commands} on ${branch}…`)}\n`);
    const startedAt = Date.now();
    const settings = {
      definition,
      env,
      secrets: await getCurrentSecrets(repo, env, definition),
      signal: context.signal,
    };
    const stepContext = {
      ...settings,
      network: await createStepNetwork(repo, createMemoryHostStore(base.commit), settings),
      outputDirectory: getOutputDirectory(location),
      baseBranch: { name: branch, commit: base.commit },
      changeBase: base.commit,
    };
    const { passed, flaky, output } = await createWorktreePool(repo)("doctor", (worktree) =>
      runVerify({ ...stepContext, worktree }, base.commit),
    );
    if (flaky)
      return createWarning(
        "verify",
        `It is flaky on ${branch}: it failed once, and then passed.`,
        "Fix the flaky test. `merge: auto` does not merge a change whose check is flaky.",
      );
    if (passed)
      return definition.verify === null
        ? noVerifyWarning
        : createPass("verify", `It passes on ${branch}, in ${formatDuration(Date.now() - startedAt)}.`);
    const lines = output.trimEnd().split("\n");
    const shownLines = lines.length > MAX_OUTPUT_LINES ? [lines[0], "…", ...lines.slice(-MAX_OUTPUT_LINES)] : lines;
    return createFailure(
      "verify",
      [`It fails on ${branch}:`, ...shownLines.map((line = "") => `│ ${truncateWithEllipsis(line, 200)}`)].join("\n"),
      "Fix the base, or `setup` and `verify`. They see only committed files and the variables listed under `env`, not your home directory's settings.",
    );
  });
}

async function runChecks(options: Options, report: (...diagnostics: Diagnostic[]) => boolean): Promise<void> {
  const { cwd, env, flags } = options;
  if (!report(await checkGit(env))) return;
  const localLocation = await getLocalLocation(cwd, env);
  const definition = await loadDefinition({
    read: (path) => readInputFile(localLocation.repo.checkout ?? cwd, path),
  }).catch((error) => {
    report(createFailure("definition", getErrorMessage(error), "Correct it. The other checks depend on it."));
  });
  if (!definition) return;
  report(checkDefinition(definition), ...(await checkAgents(definition, env)));
  const canRun = report(await checkSandboxSetting(definition, env));
  const { location, diagnostics } = flags.local
    ? { location: localLocation, diagnostics: [] }
    : await checkGitHub(localLocation, definition);
  report(...diagnostics);
  const base = checkBase(location, canRun && !flags.skipVerify, options);
  report(await base.catch((error) => createFailure("base", "It cannot be checked.", getErrorMessage(error))));
}

/** Prints each diagnostic and a summary. Returns true if no check failed. */
export async function runDoctor(options: Options): Promise<boolean> {
  const { stdout, color } = options;
  const allDiagnostics: Diagnostic[] = [];
  await runChecks(options, (...diagnostics) => {
    for (const diagnostic of diagnostics) stdout.write(formatDiagnostic(diagnostic, color));
    allDiagnostics.push(...diagnostics);
    return diagnostics.every(({ status }) => status !== "fail");
  });
  const [failureCount = 0, warningCount = 0] = ["fail", "warn"].map(
    (kind) => allDiagnostics.filter(({ status }) => status === kind).length,
  );
  const summary = failureCount > 0 ? `${formatCount(failureCount, "check")} failed` : "Ready";
  stdout.write(`\n${summary}${warningCount > 0 ? `, with ${formatCount(warningCount, "warning")}` : ""}.\n`);
  return failureCount === 0;
}
