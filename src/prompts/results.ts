import type { TSchema } from "typebox";
import { findCriticalPath, SIZE_WEIGHTS } from "../engine/state/graph.ts";
import { validateItemGraph } from "../engine/state/validate-graph.ts";
import { stripMarkdown } from "../plans/markdown.ts";
import { formatValidationErrors, getValidationErrors } from "../schema/check.ts";
import { defineEnum, defineStrictObject } from "../schema/primitives.ts";
import {
  type Plan,
  RESULT_SCHEMAS,
  type Result,
  type ResultKind,
  type Standup,
  type Verdict,
} from "../schema/results.ts";
import { LIMITS } from "../util/limits.ts";

/** The inputs for validating a stage's result. `words` are the keys of the stage's rules. */
export interface Expectations {
  words: string[];
  criteria: string[];
  itemIds: string[];
}

const schemaCache = new Map<string, TSchema>();

export function getResultSchema(returns: ResultKind, ruleKeys: readonly string[]): TSchema {
  if (returns === "text" || returns === "plan") return RESULT_SCHEMAS[returns];
  const key = JSON.stringify([returns, ruleKeys]);
  const routingKey = returns === "report" ? "outcome" : "verdict";
  const schema =
    schemaCache.get(key) ??
    defineStrictObject({ ...RESULT_SCHEMAS[returns].properties, [routingKey]: defineEnum(ruleKeys) });
  schemaCache.set(key, schema);
  return schema;
}

/** Returns the validated result, or the error for the agent's repair turn. */
export function checkResult(
  returns: ResultKind,
  value: unknown,
  expectations: Expectations,
): { result: Result } | { problem: string } {
  if ((JSON.stringify(value) ?? "").length > LIMITS.resultBytes)
    return { problem: `it is larger than ${LIMITS.resultBytes} bytes` };
  const result = { returns, value: normalizeResult(returns, structuredClone(value)) } as Result;
  const errors = getValidationErrors(getResultSchema(returns, expectations.words), result.value);
  if (errors.length > 0) return { problem: `it does not fit the schema: ${formatValidationErrors(errors)}` };
  const problem =
    (result.returns === "verdict" && validateVerdict(result.value, expectations.criteria)) ||
    (result.returns === "standup" && validateStandup(result.value, expectations.itemIds)) ||
    (result.returns === "plan" && validatePlan(result.value));
  if (problem) return { problem };
  if (result.returns === "plan") for (const item of result.value.items) item.title = stripMarkdown(item.title);
  return { result };
}

/** Converts numeric ids to strings and defaults a finding's `file` and `line` to null, to avoid a repair turn. */
function normalizeResult(returns: ResultKind, value: unknown): unknown {
  const each = (list: unknown): Record<string, unknown>[] => (Array.isArray(list) ? list.map(Object) : []);
  const toStringId = (id: unknown): unknown => (typeof id === "number" ? String(id) : id);
  const { findings, items, reopen } = Object(value);
  if (returns === "verdict")
    for (const finding of each(findings)) Object.assign(finding, { file: null, line: null, ...finding });
  for (const entry of each(items ?? reopen)) {
    entry.id = toStringId(entry.id);
    if (Array.isArray(entry.depends_on)) entry.depends_on = [...new Set(entry.depends_on.map(toStringId))];
  }
  return value;
}

function validateVerdict(
  { verdict, summary, criteria, findings }: Verdict,
  expectedCriteria: readonly string[],
): string | null {
  if (verdict !== "approve") return null;
  const normalizeText = (text = ""): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const missing = expectedCriteria.find(
    (criterion, index) => normalizeText(criterion) !== normalizeText(criteria[index]?.criterion),
  );
  if (missing !== undefined)
    return `"approve" must list every criterion, word for word and in order; this one is missing or out of order: ${missing}`;
  const unmet = criteria.find(({ met }) => !met);
  if (unmet) return `"approve" contradicts the unmet criterion: ${unmet.criterion}`;
  const unsupported = criteria.find(({ evidence }) => normalizeText(evidence) === "");
  if (unsupported) return `"approve" needs evidence for every criterion; it is blank for: ${unsupported.criterion}`;
  if (criteria.length === 0 && normalizeText(summary) === "")
    return '"approve" lists no criteria, so its summary must give the evidence, but it is blank';
  return findings.some(({ severity }) => severity === "blocking") ? '"approve" contradicts a blocking finding' : null;
}

function validateStandup({ verdict, reopen }: Standup, ids: readonly string[]): string | null {
  const unknownEntry = reopen.find(({ id }) => !ids.includes(id));
  if (unknownEntry) return `there is no item "${unknownEntry.id}" to reopen`;
  return verdict === "all_done" && reopen.length > 0 ? '"all_done" contradicts the items to reopen' : null;
}

function validatePlan({ items }: Plan): string | null {
  const invalidItem = items.find(({ id }) => !/^[\p{L}\p{N}][\p{L}\p{N} _.-]{0,59}$/u.test(id));
  return invalidItem
    ? `the id ${JSON.stringify(invalidItem.id)} is not a short name of letters and digits`
    : (validateItemGraph(items)?.message ?? null);
}

/**
 * Returns a message if five or more items form one chain, or if a final item that depends on all others lengthens the
 * critical path by 25% or more.
 */
export function detectLongCriticalPath({ items }: Plan): string | null {
  const getWeight = (item: Plan["items"][number]): number => SIZE_WEIGHTS[item.size];
  const getPathWeight = (list: Plan["items"]): number =>
    findCriticalPath(list, getWeight).reduce((sum, item) => sum + getWeight(item), 0);
  const path = findCriticalPath(items, getWeight);
  const isChain = items.length >= 5 && path.length === items.length;
  // An item depends transitively on all others if it is the only one without dependents.
  const dependencyIds = new Set(items.flatMap(({ depends_on }) => depends_on));
  const [sink, ...otherSinks] = items.filter(({ id }) => !dependencyIds.has(id));
  const finalItem = sink && otherSinks.length === 0 && sink.depends_on.length >= 3 ? sink : undefined;
  const others = items.filter((item) => item !== finalItem);
  if (!isChain && (!finalItem || getPathWeight(items) < 1.25 * getPathWeight(others))) return null;
  const cause = finalItem ? `item ${finalItem.id} waits for all the others` : "every item waits for the one before it";
  return (
    `the plan's critical path is ${path.map(({ id }) => id).join(" → ")} (${getPathWeight(items)} small items' worth of work), because ${cause}. ` +
    "Move that work into the items that it belongs to, and keep only the dependencies that the code needs. If they all are needed, send the same plan again"
  );
}
