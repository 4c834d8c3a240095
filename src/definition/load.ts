import { getResultKind } from "../engine/state/cursor.ts";
import type { Definition } from "../schema/definition.ts";
import type { Stage } from "../schema/workflow.ts";
import { InputError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { decodeText, suggestAlternative, truncateValue } from "../util/source-text.ts";
import { BUILT_INS, getBuiltInPrompt, REVIEW_WORKFLOW } from "./built-ins.ts";
import { type DefinitionFile, parseDuration } from "./file.ts";
import { chainReviews } from "./review-rules.ts";
import { MAX_ERRORS, readYaml } from "./source.ts";
import { validateSchema } from "./validate-schema.ts";
import { type Layer, validateSemantics } from "./validate-semantics.ts";

export const DEFINITION_FILES = [".github/muster.yml", ".github/muster.yaml"];

export interface DefinitionRequest {
  /** Returns null if the file does not exist. */
  read(path: string): Promise<Uint8Array | null>;
  file?: string;
  /** A built-in name or a file path. Overrides the definition's stages. */
  workflow?: string;
  /** The built-in to use if no workflow is specified. */
  fallback?: string;
  /** True if the run only reviews a pull request, with this definition's agents, prompts and checks. */
  review?: boolean;
}

/** Loads a definition and the files that it extends. Throws one `InputError` that lists all errors. */
export async function loadDefinition({
  read,
  file,
  review = false,
  workflow = review ? REVIEW_WORKFLOW.name : undefined,
  fallback = "wave",
}: DefinitionRequest): Promise<Definition> {
  const errors: string[] = [];
  let stagesValid = true;

  async function loadLayers(name: string, descendants: Layer[]): Promise<Layer[] | null> {
    const builtIn = review && name === REVIEW_WORKFLOW.name ? REVIEW_WORKFLOW.text : BUILT_INS.get(name.toLowerCase());
    const bytes = builtIn === undefined ? await read(name) : null;
    const text = bytes ? decodeText(bytes, name, LIMITS.definitionBytes) : builtIn;
    if (text === undefined) return null;
    const source = readYaml(name, text, errors);
    if (builtIn === undefined && !validateSchema(source)) stagesValid = false;
    const layer = { ...source, value: Object(source.value), builtIn: builtIn !== undefined };
    const parent = layer.value.extends;
    if (typeof parent !== "string") return [layer];
    const isCyclic =
      [...descendants, layer].some((each) => each.file === parent) || descendants.length > LIMITS.nesting;
    const parentLayers = isCyclic || parent === "" ? null : await loadLayers(parent, [...descendants, layer]);
    if (!parentLayers)
      layer.reportError(["extends"], isCyclic ? `"${parent}" extends itself.` : formatUnknownWorkflow(parent));
    if (layer.value.stages) layer.reportError(["stages"], 'give "extends" or "stages", not both.', { key: true });
    stagesValid &&= parentLayers !== null;
    return [...(parentLayers ?? []), layer];
  }

  let layers: Layer[] | null = null;
  for (const name of file ? [file] : DEFINITION_FILES) layers ??= await loadLayers(name, []);
  if (file && !layers) throw new InputError(`${file}: no such file.`);
  layers ??= [];
  if (workflow !== undefined || !layers.some(({ value }) => value.stages)) {
    const workflowLayers = await loadLayers(workflow ?? fallback, []);
    if (!workflowLayers) throw new InputError(formatUnknownWorkflow(workflow ?? fallback));
    layers = workflow === undefined ? [...workflowLayers, ...layers] : [...layers, ...workflowLayers];
    // If the workflow file has no stages, use `fallback`, as for a definition without stages.
    if (!layers.some(({ value }) => value.stages)) layers.unshift(...((await loadLayers(fallback, [])) ?? []));
  }
  const hasSchemaErrors = errors.length > 0;
  try {
    validateSemantics(layers, { anyRole: workflow !== undefined || !stagesValid, anyVariable: review || !stagesValid });
  } catch (error) {
    // After schema errors, semantic validation is best-effort and may throw on malformed values.
    if (!hasSchemaErrors) throw error;
  }
  if (errors.length > 0) throw new InputError(formatErrorList(errors));
  return mergeLayers(layers);
}

function formatUnknownWorkflow(name: string): string {
  return `"${truncateValue(name)}" is neither a built-in workflow nor a file. ${suggestAlternative(name, [...BUILT_INS.keys()])}`;
}

function formatErrorList(errors: string[]): string {
  const sorted = [...new Set(errors)].sort(new Intl.Collator("en", { numeric: true }).compare);
  return [...sorted.slice(0, MAX_ERRORS), ...(errors.length > MAX_ERRORS ? ["Further errors are omitted."] : [])].join(
    "\n",
  );
}

function mergeLayers(layers: Layer[]): Definition {
  const values = layers.map(({ value }) => value);
  const file: DefinitionFile = Object.assign({}, ...values);
  const limits: NonNullable<DefinitionFile["limits"]> = Object.assign({}, ...values.map((value) => value.limits));
  const workflow = layers.findLast(({ value }) => value.stages);
  const { runners = 1 } = file;
  const withPrompt = (stage: Stage): Stage => {
    if ("body" in stage) return { ...stage, body: chainReviews(stage).map(withPrompt) };
    if (stage.kind !== "agent_turn") return stage;
    const prompt = values.reduce(
      (text, { prompts }) => {
        const { replace = text, append } = (prompts && Object.hasOwn(prompts, stage.role) && prompts[stage.role]) || {};
        return append === undefined ? replace : `${replace}\n\n${append}`;
      },
      stage.prompt ?? getBuiltInPrompt(getResultKind(stage)),
    );
    return { ...stage, prompt };
  };
  return {
    name: workflow?.value.name ?? file.name ?? "custom",
    stages: (file.stages ?? []).map(withPrompt),
    agents: Object.assign({ default: { use: "claude" } }, ...values.map((value) => value.agents)),
    base: file.base ?? null,
    setup: file.setup ?? null,
    ...(file.setup_inputs && { setup_inputs: file.setup_inputs }),
    ...(file.caches && { caches: file.caches }),
    ...(file.network && { network: file.network }),
    ...(Object.keys(file.services ?? {}).length > 0 && { services: file.services }),
    verify: file.verify ?? null,
    verify_base: file.verify_base ?? true,
    env: file.env ?? [],
    limits: {
      concurrency: limits.concurrency ?? Math.max(4, runners),
      ...(limits.verify_concurrency && { verify_concurrency: limits.verify_concurrency }),
      usd: limits.usd ?? 25,
      tokens: limits.tokens ?? 50_000_000,
      // The daily default is at least 4 times the run limit, so that raising the run limit always takes effect.
      daily_usd: limits.daily_usd ?? 4 * Math.max(limits.usd ?? 0, 25),
      daily_tokens: limits.daily_tokens ?? 4 * Math.max(limits.tokens ?? 0, 50_000_000),
      ci_fixes: limits.ci_fixes ?? 2,
      turn_timeout_ms: parseDuration(limits.turn_timeout ?? "45m"),
      idle_timeout_ms: parseDuration(limits.idle_timeout ?? "15m"),
      verify_timeout_ms: parseDuration(limits.verify_timeout ?? "30m"),
      rate_limit_wait_ms: parseDuration(limits.rate_limit_wait ?? "30m"),
      job_timeout_ms: parseDuration(limits.job_timeout ?? "5h30m"),
      lease_ms: parseDuration(limits.lease ?? "15m"),
    },
    start_when: file.start_when ?? "verified",
    sandbox: file.sandbox !== false,
    ask: file.ask ?? false,
    approve_plan: file.approve_plan ?? false,
    merge: file.merge ?? "manual",
    merge_method: file.merge_method ?? "squash",
    runners,
    review_pull_requests: file.review_pull_requests ?? false,
    sources: layers.filter(({ builtIn }) => !builtIn).map((layer) => layer.file),
  };
}
