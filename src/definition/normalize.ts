// Normalizes alternative spellings in a definition. Invalid values are left for schema validation to report.

import { getStageRules } from "../engine/fold/rules.ts";
import type { JsonSchema } from "../schema/primitives.ts";
import { DURATION, STANDARD_ROLES } from "./file.ts";
import { normalizeKey, type Path, type Source } from "./source.ts";

const BOOLEANS = new Map(Object.entries({ on: true, yes: true, true: true, off: false, no: false, false: false }));
const RULE_KEYS = (["report", "verdict", "standup"] as const).flatMap((returns) =>
  Object.keys(getStageRules({ id: "", kind: "agent_turn", role: "", returns }, false)),
);
/** Roles and rule keys are user-defined. Only these built-in ones are case-insensitive. */
const RESERVED_NAMES = new Set<string>(["default", ...STANDARD_ROLES, ...RULE_KEYS]);
const UNIT = /(?<=\d) ?(?:(h)(?:ours?|rs?)?|(m)(?:inutes?|ins?)?|(s)(?:econds?|ecs?)?)/g;
const AMOUNT = /^\$?\d+(?:[_,]\d{3})*(?:\.\d+)?$/;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function normalizeValue(source: Source, schema: JsonSchema, value: unknown, path: Path): unknown {
  if (Array.isArray(value)) {
    const { items } = schema;
    return items ? value.map((each, index) => normalizeValue(source, items, each, [...path, index])) : value;
  }
  if (isRecord(value)) return normalizeObject(source, schema, value, path);
  if (value === null) return value;
  const lowerValue = String(value).toLowerCase();
  if (schema.shorthand) return normalizeValue(source, schema, { [schema.shorthand]: value }, path);
  if (schema.type === "boolean" || schema.enum?.includes(true)) return BOOLEANS.get(lowerValue) ?? value;
  if (schema.enum?.includes(lowerValue) || schema.const === lowerValue) return lowerValue;
  if (schema.pattern === DURATION) return lowerValue.replace(UNIT, "$1$2$3");
  if (path.at(-1) === "role" && RESERVED_NAMES.has(lowerValue)) return lowerValue;
  if (schema.type === "string") return typeof value === "string" ? value : (source.getRawScalar(path) ?? String(value));
  if (schema.type === "array")
    return /^[^\s,]+$/.test(lowerValue) ? normalizeValue(source, schema, [value], path) : value;
  const numeric = schema.type === "number" || schema.type === "integer";
  return numeric && AMOUNT.test(lowerValue) ? Number(lowerValue.replace(/[$_,]/g, "")) : value;
}

function normalizeObject(source: Source, schema: JsonSchema, value: Record<string, unknown>, path: Path): object {
  const { properties = {}, patternProperties = {} } = schema;
  const seenKeys = new Set<string>();
  const entries = Object.entries(value).flatMap(([rawKey, child]) => {
    const lowerKey = rawKey.toLowerCase();
    const schemaKey = Object.keys(properties).find((name) => normalizeKey(name) === normalizeKey(rawKey));
    const key = schemaKey ?? (RESERVED_NAMES.has(lowerKey) ? lowerKey : rawKey);
    if (seenKeys.has(key)) source.reportError([...path, rawKey], `duplicate key "${key}". Remove one.`, { key: true });
    seenKeys.add(key);
    const childSchema = Object.hasOwn(properties, key) ? properties[key] : Object.values(patternProperties)[0];
    // A key with a null value counts as unset; `x-` keys exist only to define anchors.
    if ((childSchema && child === null) || (path.length === 0 && lowerKey.startsWith("x-"))) return [];
    return [[key, childSchema ? normalizeValue(source, childSchema, child, [...path, key]) : child]];
  });
  return Object.fromEntries(entries);
}
