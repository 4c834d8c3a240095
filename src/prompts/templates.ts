import type { Variable } from "liquidjs";
import type { TSchema } from "typebox";
import * as Type from "typebox";
import { getResultKind, isFanOut } from "../engine/state/cursor.ts";
import type { LocatedStage } from "../engine/state/stages.ts";
import { type JsonSchema, Text } from "../schema/primitives.ts";
import { BoardRow, PromptVariables } from "../schema/prompt.ts";
import { ItemSpec, RESULT_SCHEMAS } from "../schema/results.ts";
import type { Stage } from "../schema/workflow.ts";
import { getErrorMessage } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";
import { suggestAlternative, truncateValue } from "../util/source-text.ts";
import { liquid, renderPrompt } from "./render.ts";

const TRIAL_RENDER_LIMITS = { renderLimit: LIMITS.trialMs, memoryLimit: LIMITS.promptCharacters };

export function formatRepairPrompt(errorMessage: string): string {
  return `Your result could not be used: ${errorMessage}\n\nYour edits, if any, are kept. Do not redo the work. Send the result again, corrected.`;
}

function getSavedSchema(stage: Stage): TSchema {
  if (stage.kind === "agent_turn") return RESULT_SCHEMAS[getResultKind(stage)];
  return stage.kind === "parallel_group" ? Type.Array(BoardRow) : Text;
}

/** Returns the schema of each variable that a prompt nested in `ancestors` can read. */
export function createPromptScope(
  ancestors: readonly Stage[],
  allStages: readonly LocatedStage[],
): Record<string, TSchema> {
  const savedVariables = allStages.flatMap(({ stage }) =>
    "save_as" in stage && stage.save_as ? [[stage.save_as, getSavedSchema(stage)]] : [],
  );
  const loopVariables = ancestors.flatMap((stage) =>
    stage.kind === "loop" && stage.iteration_var
      ? [[stage.iteration_var, isFanOut(stage) ? ItemSpec : Type.Unknown()]]
      : [],
  );
  return { ...Object.fromEntries([...savedVariables, ...loopVariables]), ...PromptVariables.properties };
}

/** Returns the schema at `path` in `scope`, or an error message. */
export function resolveVariableSchema(scope: Record<string, TSchema>, path: readonly unknown[]): JsonSchema | string {
  let schema: JsonSchema = Type.Object(scope);
  for (const [depth, segment] of path.entries()) {
    schema = schema.anyOf?.[0] ?? schema;
    if (schema.type === undefined || (depth > 0 && segment === "size" && !schema.properties?.size)) return {};
    const isElementAccess =
      schema.type === "array" && (typeof segment !== "string" || segment === "first" || segment === "last");
    const knownKeys = Object.keys(schema.properties ?? {});
    if (!isElementAccess && typeof segment !== "string") return {};
    if (!isElementAccess && !knownKeys.includes(String(segment))) {
      const parentPath = path.slice(0, depth).join(".");
      const hint =
        knownKeys.length > 0 ? suggestAlternative(String(segment), knownKeys) : `"${parentPath}" has no fields.`;
      return `unknown variable "${path.slice(0, depth + 1).join(".")}". ${hint}`;
    }
    schema = (isElementAccess ? schema.items : schema.properties?.[String(segment)]) ?? {};
  }
  return schema;
}

interface TemplateError {
  offset: number;
  message: string;
}

/** Returns the errors in `template`, each with its offset. */
export function validatePrompt(template: string, scope: Record<string, TSchema>): TemplateError[] {
  if (template.split(/\{[{%]/).length > LIMITS.promptTags + 1) {
    return [{ offset: 0, message: `the prompt has more than ${LIMITS.promptTags} Liquid tags. Shorten it.` }];
  }
  // Liquid computes each variable's line by scanning the template from the start, and one tag can contain thousands.
  const tagText = template.match(/\{[{%].*?(?:[}%]\}|$)/gs)?.join("") ?? "";
  if (tagText.split(/\w+/).length > LIMITS.promptWords + 1) {
    return [
      { offset: 0, message: `the prompt's Liquid tags hold more than ${LIMITS.promptWords} words. Shorten them.` },
    ];
  }
  const includeOffset = template.search(/\{%-?\s*(?:include|render|layout)\b/);
  if (includeOffset !== -1)
    return [{ offset: includeOffset, message: "a prompt cannot read another file. Put the text here." }];
  try {
    return findUnknownVariables(template, scope);
  } catch (error) {
    const cause = getErrorMessage(error).replace(/, line:\d+, col:\d+$/, "");
    return [
      { offset: Object(error).token?.begin ?? 0, message: `the prompt is not valid Liquid: ${truncateValue(cause)}.` },
    ];
  }
}

function findUnknownVariables(template: string, scope: Record<string, TSchema>): TemplateError[] {
  const analysis = liquid.parseAndAnalyzeSync(template);
  const loopScope = { ...scope };
  const uses = new Set<Variable>(Object.values(analysis.globals).flat());
  for (const [, name = "", list = ""] of template.matchAll(/\{%-?\s*for\s+(\w+)\s+in\s+([\w.]+)/g)) {
    loopScope[name] =
      (name in loopScope ? null : Object(resolveVariableSchema(loopScope, list.split("."))).items) ?? Type.Unknown();
    for (const use of Object.hasOwn(analysis.variables, name) ? (analysis.variables[name] ?? []) : []) uses.add(use);
  }
  return [...uses].flatMap(({ segments, location: { row, col } }) => {
    const message = resolveVariableSchema(loopScope, segments);
    if (typeof message !== "string") return [];
    const lineOffset = template.split("\n", row - 1).reduce((length, line) => length + line.length + 1, 0);
    return [{ offset: lineOffset + col - 1, message }];
  });
}

/** Renders `template` with no variables. If that exceeds a limit, it would do so in every run. */
export function checkRenderLimits(template: string): TemplateError[] {
  try {
    renderPrompt(template, {}, TRIAL_RENDER_LIMITS);
    return [];
  } catch (error) {
    const message = `the prompt would be longer than ${LIMITS.promptCharacters} characters, or take too long to render. Shorten its loops.`;
    // Liquid wraps its own limit errors, and V8's, in an error that has no distinct type.
    const exceedsLimit = error instanceof RangeError || /limit exceeded|string length/.test(getErrorMessage(error));
    return exceedsLimit ? [{ offset: 0, message }] : [];
  }
}
