import * as Type from "typebox";
import { flattenStages, type LocatedStage } from "../engine/state/stages.ts";
import { checkRenderLimits, createPromptScope, resolveVariableSchema, validatePrompt } from "../prompts/templates.ts";
import { isGitHubCredential } from "../schema/credentials.ts";
import { SERVICE_NAME } from "../schema/definition.ts";
import { validateNetworkEntry } from "../schema/network.ts";
import { PromptVariables } from "../schema/prompt.ts";
import type { Stage } from "../schema/workflow.ts";
import { LIMITS } from "../util/limits.ts";
import { suggestAlternative } from "../util/source-text.ts";
import { type DefinitionFile, DURATION, parseDuration, STANDARD_ROLES } from "./file.ts";
import type { Path, Source } from "./source.ts";
import { checkStages } from "./stages.ts";

/** One file of a definition. Later layers override earlier ones. */
export type Layer = Source & { value: DefinitionFile; builtIn: boolean };

/** The prompt variables that the built-in workflows define. */
const BUILT_IN_VARIABLES = Object.fromEntries(
  ["plan", "results", "attempt", "pass", "round"].map((name) => [name, Type.Unknown()]),
);
// A timer delay is limited to about 596 hours.
const MAX_DURATION_MS = parseDuration("500h");

/** Reports errors that the schema cannot detect: unknown roles and variables, and stages that cannot run. */
export function validateSemantics(
  layers: Layer[],
  { anyRole, anyVariable }: { anyRole: boolean; anyVariable: boolean },
): void {
  const userLayers = layers.filter(({ builtIn }) => !builtIn);
  for (const layer of userLayers) checkSettings(layer);
  const allStages = flattenStages(layers.findLast(({ value }) => value.stages)?.value.stages ?? []);
  const findTurns = (role: string): LocatedStage[] =>
    allStages.filter(({ stage }) => stage.kind === "agent_turn" && stage.role === role);
  // The standard roles are always allowed, because `--workflow` can select stages that use them.
  const stageRoles = allStages.flatMap(({ stage }) => (stage.kind === "agent_turn" ? stage.role : []));
  const roles = [...new Set([...stageRoles, ...STANDARD_ROLES])];
  for (const layer of userLayers) {
    const { agents = {}, prompts = {}, stages } = layer.value;
    const checkRole = (section: string, role: string, knownRoles: string[]): void => {
      if (anyRole || knownRoles.includes(role)) return;
      layer.reportError([section, role], `no stage has the role "${role}". ${suggestAlternative(role, knownRoles)}`, {
        key: true,
      });
    };
    for (const role of Object.keys(agents)) checkRole("agents", role, ["default", ...roles]);
    if (stages) checkWorkflow(layer, stages);
    for (const [role, parts] of Object.entries(anyVariable ? {} : prompts)) {
      checkRole("prompts", role, roles);
      const turns = findTurns(role);
      const scope = {
        ...(turns.length === 0 && BUILT_IN_VARIABLES),
        ...createPromptScope(
          turns.flatMap(({ ancestors }) => ancestors),
          allStages,
        ),
      };
      for (const [part, text] of Object.entries(parts)) checkPrompt(layer, ["prompts", role, part], text, scope);
    }
  }
}

function checkSettings(layer: Layer): void {
  const { agents = {}, limits = {}, env } = layer.value;
  for (const [key, value] of Object.entries(limits)) {
    if (typeof value !== "string" || !new RegExp(DURATION).test(value)) continue;
    const ms = parseDuration(value);
    if (ms > MAX_DURATION_MS || (ms === 0 && key !== "rate_limit_wait")) {
      layer.reportError(["limits", key], `${key} must be longer than 0s, and at most 500h.`);
    }
  }
  for (const key of ["setup", "verify"] as const) {
    // `true` and `false` are valid shell commands. `yes` is one too, but never terminates.
    if (/^(?:on|off|yes|no|none)$/i.test(layer.value[key] ?? "")) {
      layer.reportError([key], `${key} must be a command, not a boolean. Give one, or remove the key to run none.`);
    }
  }
  checkVariables(layer, ["env"], env);
  checkSetupPaths(layer);
  checkNetwork(layer);
  for (const name of Object.keys(layer.value.services ?? {})) {
    if (!SERVICE_NAME.test(name))
      layer.reportError(
        ["services", name],
        'give a name of up to 40 letters, digits, "_" and "-", starting with a letter.',
      );
  }
  for (const [role, agent] of Object.entries(agents)) {
    checkVariables(layer, ["agents", role, "env"], agent.env);
    if ((agent.use === "command") !== (agent.run !== undefined)) {
      layer.reportError(["agents", role], '"use: command" and "run" go together: give both, or neither.');
    }
  }
}

function checkNetwork(layer: Layer): void {
  const { network = [] } = layer.value;
  if (typeof network === "string") {
    if (network !== "open") layer.reportError(["network"], 'network must be "open" or a list, such as [example.com].');
    return;
  }
  for (const [index, entry] of network.entries()) {
    const errorMessage = validateNetworkEntry(entry);
    if (errorMessage) layer.reportError(["network", index], errorMessage);
  }
}

function checkSetupPaths(layer: Layer): void {
  const { setup_inputs: globs = [], caches = [] } = layer.value;
  const isOutsideRoot = (path: string): boolean => /^[/~]|^[./]*$|(^|\/)(\.\.|\.git)(\/|$)/.test(path);
  for (const [index, glob] of globs.entries()) {
    if (isOutsideRoot(glob))
      layer.reportError(
        ["setup_inputs", index],
        'give a glob of tracked files, relative to the repository root, such as "**/package.json".',
      );
    else if (/^!|\{.*,.*\}/.test(glob))
      layer.reportError(
        ["setup_inputs", index],
        'a glob may contain *, **, ? and […], but not "!" or {a,b}. List each alternative.',
      );
  }
  for (const [index, path] of caches.entries()) {
    if (isOutsideRoot(path.replace(/^~\//, "")))
      layer.reportError(
        ["caches", index],
        'give a directory in the repository, such as "build", or in HOME, such as "~/.stack".',
      );
    else if (/[*?]/.test(path)) layer.reportError(["caches", index], "give a directory, not a glob. List each one.");
  }
}

function checkWorkflow(layer: Layer, stages: Stage[]): void {
  const allStages = flattenStages(stages);
  if (allStages.length > LIMITS.stages) {
    layer.reportError(["stages"], `there are more than ${LIMITS.stages} stages.`);
    return;
  }
  checkStages(layer, stages);
  for (const { stage, path, ancestors } of allStages) {
    if ("prompt" in stage && stage.prompt)
      checkPrompt(layer, [...path, "prompt"], stage.prompt, createPromptScope(ancestors, allStages));
    for (const key of ["save_as", "iteration_var"]) {
      const name = Object(stage)[key];
      const isItemVariable = name === "item" && stage.kind === "loop" && stage.over === "items";
      if (Object.hasOwn(PromptVariables.properties, name) && !isItemVariable && !isSameAsBuiltIn(stage, name)) {
        layer.reportError([...path, key], `every prompt has a variable "${name}" already. Choose another name.`);
      }
    }
    if (stage.kind !== "loop" || typeof stage.over !== "string" || stage.over === "items") continue;
    const listSchema = resolveVariableSchema(createPromptScope(ancestors, allStages), stage.over.split("."));
    if (typeof listSchema === "string") layer.reportError([...path, "over"], listSchema);
    else if (listSchema.type !== "array") layer.reportError([...path, "over"], `"${stage.over}" is not a list.`);
  }
}

function isSameAsBuiltIn(stage: Stage, name: string): boolean {
  return name === "report" && stage.kind === "agent_turn" && stage.returns === "report";
}

function checkPrompt(layer: Layer, path: Path, text: string, scope: Parameters<typeof validatePrompt>[1]): void {
  const errors = validatePrompt(text, scope);
  // A failing trial render uses its full timeout, so skip it once any error is reported.
  if (errors.length === 0 && layer.hasNoErrors()) errors.push(...checkRenderLimits(text));
  for (const { offset, message } of errors) layer.reportError(path, message, { text, offset });
}

function checkVariables(layer: Layer, path: Path, names: string[] | undefined): void {
  for (const [index, name] of (Array.isArray(names) ? names : []).entries()) {
    if (isGitHubCredential(name))
      layer.reportError(
        [...path, index],
        `${name} is never passed to child processes. Give the tool its own token, under another name.`,
      );
    else if (!/^[A-Za-z_]\w*$/.test(name))
      layer.reportError([...path, index], "give only the variable's name; its value comes from the environment.");
  }
}
