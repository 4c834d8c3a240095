import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatValidationErrors,
  getValidationErrors
} from "./chunk-LWH6UYPX.js";
import {
  RESULT_SCHEMAS
} from "./chunk-2DGL6EHW.js";
import {
  stripMarkdown
} from "./chunk-IRGNIGM7.js";
import {
  validateItemGraph
} from "./chunk-6FLZLCMY.js";
import {
  SIZE_WEIGHTS,
  findCriticalPath
} from "./chunk-RFZMGH7C.js";
import {
  LIMITS
} from "./chunk-2WRIGKWG.js";
import {
  defineEnum,
  defineStrictObject
} from "./chunk-RHHJRTSJ.js";

// src/prompts/results.ts
var schemaCache = /* @__PURE__ */ new Map();
function getResultSchema(returns, ruleKeys) {
  if (returns === "text" || returns === "plan") return RESULT_SCHEMAS[returns];
  const key = JSON.stringify([returns, ruleKeys]);
  const routingKey = returns === "report" ? "outcome" : "verdict";
  const schema = schemaCache.get(key) ?? defineStrictObject({ ...RESULT_SCHEMAS[returns].properties, [routingKey]: defineEnum(ruleKeys) });
  schemaCache.set(key, schema);
  return schema;
}
function checkResult(returns, value, expectations) {
  if ((JSON.stringify(value) ?? "").length > LIMITS.resultBytes)
    return { problem: `it is larger than ${LIMITS.resultBytes} bytes` };
  const result = { returns, value: normalizeResult(returns, structuredClone(value)) };
  const errors = getValidationErrors(getResultSchema(returns, expectations.words), result.value);
  if (errors.length > 0) return { problem: `it does not fit the schema: ${formatValidationErrors(errors)}` };
  const problem = result.returns === "verdict" && validateVerdict(result.value, expectations.criteria) || result.returns === "standup" && validateStandup(result.value, expectations.itemIds) || result.returns === "plan" && validatePlan(result.value);
  if (problem) return { problem };
  if (result.returns === "plan") for (const item of result.value.items) item.title = stripMarkdown(item.title);
  return { result };
}
function normalizeResult(returns, value) {
  const each = (list) => Array.isArray(list) ? list.map(Object) : [];
  const toStringId = (id) => typeof id === "number" ? String(id) : id;
  const { findings, items, reopen } = Object(value);
  if (returns === "verdict")
    for (const finding of each(findings)) Object.assign(finding, { file: null, line: null, ...finding });
  for (const entry of each(items ?? reopen)) {
    entry.id = toStringId(entry.id);
    if (Array.isArray(entry.depends_on)) entry.depends_on = [...new Set(entry.depends_on.map(toStringId))];
  }
  return value;
}
function validateVerdict({ verdict, summary, criteria, findings }, expectedCriteria) {
  if (verdict !== "approve") return null;
  const normalizeText = (text = "") => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const missing = expectedCriteria.find(
    (criterion, index) => normalizeText(criterion) !== normalizeText(criteria[index]?.criterion)
  );
  if (missing !== void 0)
    return `"approve" must list every criterion, word for word and in order; this one is missing or out of order: ${missing}`;
  const unmet = criteria.find(({ met }) => !met);
  if (unmet) return `"approve" contradicts the unmet criterion: ${unmet.criterion}`;
  const unsupported = criteria.find(({ evidence }) => normalizeText(evidence) === "");
  if (unsupported) return `"approve" needs evidence for every criterion; it is blank for: ${unsupported.criterion}`;
  if (criteria.length === 0 && normalizeText(summary) === "")
    return '"approve" lists no criteria, so its summary must give the evidence, but it is blank';
  return findings.some(({ severity }) => severity === "blocking") ? '"approve" contradicts a blocking finding' : null;
}
function validateStandup({ verdict, reopen }, ids) {
  const unknownEntry = reopen.find(({ id }) => !ids.includes(id));
  if (unknownEntry) return `there is no item "${unknownEntry.id}" to reopen`;
  return verdict === "all_done" && reopen.length > 0 ? '"all_done" contradicts the items to reopen' : null;
}
function validatePlan({ items }) {
  const invalidItem = items.find(({ id }) => !/^[\p{L}\p{N}][\p{L}\p{N} _.-]{0,59}$/u.test(id));
  return invalidItem ? `the id ${JSON.stringify(invalidItem.id)} is not a short name of letters and digits` : validateItemGraph(items)?.message ?? null;
}
function detectLongCriticalPath({ items }) {
  const getWeight = (item) => SIZE_WEIGHTS[item.size];
  const getPathWeight = (list) => findCriticalPath(list, getWeight).reduce((sum, item) => sum + getWeight(item), 0);
  const path = findCriticalPath(items, getWeight);
  const isChain = items.length >= 5 && path.length === items.length;
  const dependencyIds = new Set(items.flatMap(({ depends_on }) => depends_on));
  const [sink, ...otherSinks] = items.filter(({ id }) => !dependencyIds.has(id));
  const finalItem = sink && otherSinks.length === 0 && sink.depends_on.length >= 3 ? sink : void 0;
  const others = items.filter((item) => item !== finalItem);
  if (!isChain && (!finalItem || getPathWeight(items) < 1.25 * getPathWeight(others))) return null;
  const cause = finalItem ? `item ${finalItem.id} waits for all the others` : "every item waits for the one before it";
  return `the plan's critical path is ${path.map(({ id }) => id).join(" \u2192 ")} (${getPathWeight(items)} small items' worth of work), because ${cause}. Move that work into the items that it belongs to, and keep only the dependencies that the code needs. If they all are needed, send the same plan again`;
}

export {
  getResultSchema,
  checkResult,
  detectLongCriticalPath
};
