import type { ErrorObject } from "ajv";
import type { TObject, TSchema } from "typebox";
import * as Type from "typebox";
import { getValidationErrors } from "../schema/check.ts";
import { defineEnum } from "../schema/primitives.ts";
import { STAGE_SCHEMAS } from "../schema/workflow.ts";
import { suggestAlternative, truncateValue } from "../util/source-text.ts";
import { DefinitionFile, DURATION } from "./file.ts";
import { normalizeValue } from "./normalize.ts";
import { MAX_ERRORS, type Path, type Source } from "./source.ts";

// Each stage is validated against the schema of its own kind, because a union would report errors for every other kind.
const createShallowSchema = (schema: TObject, arrayKey: string): TObject =>
  arrayKey in schema.properties
    ? { ...schema, properties: { ...schema.properties, [arrayKey]: Type.Array(Type.Unknown(), { minItems: 1 }) } }
    : schema;
const FILE_SCHEMA = createShallowSchema(DefinitionFile, "stages");
const SCHEMAS_BY_KIND = new Map<string, TObject>(
  STAGE_SCHEMAS.map((kind) => [kind.properties.kind.const, createShallowSchema(kind, "body")]),
);
const KIND_SCHEMA: TObject = Type.Object({ kind: defineEnum([...SCHEMAS_BY_KIND.keys()]) });

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  "array,string": "a list",
  object: "a map of keys and values",
};

/** Normalizes `source.value` and reports all schema errors. Returns false if the stages are invalid. */
export function validateSchema(source: Source): boolean {
  source.value = normalizeValue(source, FILE_SCHEMA, source.value, []);
  validateValue(source, FILE_SCHEMA, source.value, []);
  const { stages = [] } = Object(source.value);
  return Array.isArray(stages) && validateStageSchemas(source, stages, ["stages"]);
}

function validateStageSchemas(source: Source, stages: unknown[], path: Path): boolean {
  const results = stages.map((rawStage, index) => {
    const stagePath = [...path, index];
    const schema =
      SCHEMAS_BY_KIND.get(Object(normalizeValue(source, KIND_SCHEMA, rawStage, stagePath)).kind) ?? KIND_SCHEMA;
    stages[index] = normalizeValue(source, schema, rawStage, stagePath);
    const isValid = validateValue(source, schema, stages[index], stagePath);
    const { body } = Object(stages[index]);
    return (!Array.isArray(body) || validateStageSchemas(source, body, [...stagePath, "body"])) && isValid;
  });
  return results.every(Boolean);
}

function validateValue(source: Source, schema: TSchema, value: unknown, path: Path): boolean {
  const errors = getValidationErrors(schema, value).filter(({ schemaPath }) => !schemaPath.includes("/anyOf/"));
  for (const error of errors.slice(0, MAX_ERRORS + 1)) {
    const segments = error.instancePath.split("/").slice(1);
    const errorPath = [...path, ...segments.map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"))];
    const unknownKey: string | undefined = error.params.additionalProperty;
    if (unknownKey === undefined) source.reportError(errorPath, formatSchemaError(error, errorPath));
    else {
      const hint = suggestAlternative(unknownKey, Object.keys(error.parentSchema?.properties ?? {}));
      source.reportError([...errorPath, unknownKey], `unknown key "${unknownKey}". ${hint}`, { key: true });
    }
  }
  return errors.length === 0;
}

function formatSchemaError({ keyword, params, data, message, parentSchema }: ErrorObject, path: Path): string {
  const name = path.findLast((segment) => Number.isNaN(Number(segment))) ?? "the file";
  if (keyword === "required") return `"${params.missingProperty}" is missing here.`;
  if (keyword === "enum")
    return `${truncateValue(JSON.stringify(data))} is not a value of ${name}. ${suggestAlternative(String(data), params.allowedValues.map(String))}`;
  if (parentSchema?.pattern === DURATION) return `${name} must be a duration, such as 90s, 45m or 2h.`;
  if (keyword === "pattern") return `${name} must be a name of letters, digits, "_" and "-" that starts with a letter.`;
  if (keyword === "minimum") return `${name} must be at least ${params.limit}.`;
  if (keyword === "maximum") return `${name} must be at most ${params.limit}.`;
  if (keyword === "minItems" || keyword === "minLength") return `${name} must not be empty.`;
  if (keyword === "type") return `${name} must be ${TYPE_NAMES[params.type]}.`;
  return keyword === "anyOf" ? `${name} must be a name or a list of texts.` : `${name} ${message}.`;
}
