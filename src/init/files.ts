import { stringify } from "yaml";
import template from "../../templates/muster.yml?raw";
import { ADAPTERS, isCli } from "../agents/adapters/index.ts";
import type { Agent, Definition } from "../schema/definition.ts";

export const WORKFLOW_FILE = ".github/workflows/muster.yml";
export const ACTION_DIRECTORY = ".github/actions/muster";

export interface InitChoices {
  agent: Agent;
  workflow: string | undefined;
  setup: string | null;
  setupInputs: string[] | null;
  caches: string[];
  verify: string | null;
}

function formatFlowYaml(value: unknown): string {
  return stringify(value, {
    collectionStyle: "flow",
    blockQuote: false,
    lineWidth: 0,
    flowCollectionPadding: !Array.isArray(value),
  }).trimEnd();
}

export function formatDefinitionFile({ agent, workflow, setup, setupInputs, caches, verify }: InitChoices): string {
  const formatSetting = (key: string, value: string | null | undefined, example: string): string =>
    value ? stringify({ [key]: value }, { lineWidth: 0 }).trimEnd() : `# ${key}: ${example}`;
  const inputsSetting = setupInputs
    ? `# What setup makes is reused while these files are unchanged. Remove this if setup comes to read any other file.\nsetup_inputs: ${formatFlowYaml(setupInputs)}\n`
    : "";
  const cachesSetting =
    caches.length > 0
      ? `# Kept from step to step, because the build tracks its own inputs.\ncaches: ${formatFlowYaml(caches)}\n`
      : "";
  return `# What muster runs in this repository. \`muster validate\` checks this file.

# dev, pair, swarm, team or wave. Without it, a goal runs as team, and a plan or issues as wave.
${formatSetting("extends", workflow, "team")}

agents:
  default: ${formatFlowYaml(agent)}
  # reviewer: { use: ${agent.use === "codex" ? "claude" : "codex"} }

# Prepares a fresh worktree, before each verify.
${formatSetting("setup", setup, "make deps")}
${inputsSetting}${cachesSetting}# Must pass before a change is reviewed.
${formatSetting("verify", verify, "make test")}

# Agents at once, and the most that one run may spend.
limits: { concurrency: 4, usd: 25 }
`;
}

/** Returns, for each CLI agent, the names of the variables of which one must contain its API key. */
export function listKeyVariables({ agents }: Pick<Definition, "agents">): string[][] {
  const keyLists = Object.values(agents).flatMap((agent) =>
    isCli(agent.use) ? [ADAPTERS[agent.use].getKeyVariables(agent)] : [],
  );
  return [...new Map(keyLists.map((keys) => [keys.join(), keys])).values()];
}

/** Returns the variables listed under `env`, at the top level or in an agent. */
export function listDeclaredVariables({ agents, env }: Pick<Definition, "agents" | "env">): string[] {
  return [...new Set([...env, ...Object.values(agents).flatMap((agent) => agent.env ?? [])])];
}

export interface WorkflowOptions {
  /** `owner/repo@ref`, or undefined for the copy in the repository. */
  action: string | undefined;
  branches: string[];
  ci: string[];
  secrets: string[];
  /** Commands that install the project's own tools. */
  tools: string[];
}

export function formatWorkflowFile({ action, branches, ci, secrets, tools }: WorkflowOptions): string {
  // GitHub treats the entries of both lists as glob patterns.
  const formatEscapedList = (names: string[]): string =>
    formatFlowYaml(names.map((name) => name.replace(/[*?+![\]\\]/g, "\\$&")));
  const installStep = [
    "      - name: Install the project's tools",
    "        if: github.event_name == 'workflow_dispatch' && inputs.reason != 'wake'",
    `        run: ${tools.join(" && ")}\n`,
  ];
  const formatSecretEnv = (_: string, start: string, line: string): string =>
    secrets.length === 0 ? "" : start + secrets.map((name) => line.replaceAll("ANTHROPIC_API_KEY", name)).join("");
  return template
    .replace(/(?<=branches: )\[main\]/, () => formatEscapedList(branches))
    .replace(/(?<=workflows: )\[CI\]/, (defaultValue) => (ci.length > 0 ? formatEscapedList(ci) : defaultValue))
    .replace(/^( +env:\n)( +ANTHROPIC_API_KEY: .*\n)/m, formatSecretEnv)
    .replace(/^(?= +- id: muster$)/m, () => (tools.length > 0 ? installStep.join("\n") : ""))
    .replaceAll(`uses: ./${ACTION_DIRECTORY}`, (local) => (action ? `uses: ${action}` : local));
}

/** Returns the write permissions that the workflow template grants. */
export function listRequiredPermissions(): string[] {
  return [...new Set(template.match(/(?<=^ +)[a-z-]+(?=: write\b)/gm))];
}
