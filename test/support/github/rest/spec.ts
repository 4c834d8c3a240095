// GitHub's published OpenAPI description: finds operations, checks values, and fills in required fields.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";

const modulesDirectory = join(import.meta.dirname, "../../../../node_modules");
const readModuleFile = (path) => readFileSync(join(modulesDirectory, path), "utf8");
const ANNOTATION_KEYS = ["description", "title", "example", "examples", "discriminator"];

/** Removes annotations, and converts OpenAPI 3.0's `nullable` to JSON Schema. */
function toJsonSchema(schema, registerRef) {
  if (Array.isArray(schema)) return schema.map((part) => toJsonSchema(part, registerRef));
  if (typeof schema !== "object" || schema === null) return schema;
  if (schema.$ref) return { $ref: registerRef(schema.$ref) };
  const result = {};
  for (const [key, value] of Object.entries(schema)) {
    if (key === "properties")
      result[key] = Object.fromEntries(
        Object.entries(value).map(([name, part]) => [name, toJsonSchema(part, registerRef)]),
      );
    else if (!ANNOTATION_KEYS.includes(key) && !key.startsWith("x-")) result[key] = toJsonSchema(value, registerRef);
  }
  if (result.nullable && result.enum && !result.enum.includes(null)) result.enum.push(null);
  if (result.type || !("nullable" in result)) return result;
  const { nullable, ...rest } = result;
  return nullable ? { anyOf: [rest, { type: "null" }] } : rest;
}

function extractOperations() {
  const description = JSON.parse(readModuleFile("@octokit/openapi/generated/api.github.com.json"));
  const resolveRef = (part) =>
    part?.$ref
      ?.split("/")
      .slice(1)
      .reduce((node, key) => node[key], description) ?? part;
  const schemas = {};
  const registerRef = ($ref) => {
    const name = $ref.split("/").at(-1);
    if (!(name in schemas)) {
      schemas[name] = true;
      schemas[name] = toJsonSchema(resolveRef({ $ref }), registerRef);
    }
    return name;
  };
  const getJsonSchema = (part) =>
    toJsonSchema(resolveRef(part)?.content?.["application/json"]?.schema ?? null, registerRef);
  const operations = {};
  for (const [path, methods] of Object.entries(description.paths))
    if (/^\/(repos\/|app|installation|user$|users\/\{username\}$|rate_limit|meta)/.test(path))
      for (const [method, { parameters = [], requestBody, responses }] of Object.entries(methods))
        operations[`${method.toUpperCase()} ${path}`] = {
          parameters: Object.fromEntries(
            parameters
              .map(resolveRef)
              .map((parameter) => [parameter.name, toJsonSchema(resolveRef(parameter.schema), registerRef)]),
          ),
          body: getJsonSchema(requestBody),
          responses: Object.fromEntries(
            Object.entries(responses).map(([status, part]) => [status, getJsonSchema(part)]),
          ),
        };
  return { operations, schemas };
}

/** Parsing the full description takes seconds, so the extracted part is cached on disk. */
function loadSpec() {
  const key = createHash("sha1")
    .update(`${readModuleFile("@octokit/openapi/package.json")}${toJsonSchema}${extractOperations}`)
    .digest("hex");
  const cache = join(modulesDirectory, `.cache/muster/openapi-${key}.json`);
  if (!existsSync(cache)) {
    mkdirSync(dirname(cache), { recursive: true });
    writeFileSync(`${cache}.${process.pid}`, JSON.stringify(extractOperations()));
    renameSync(`${cache}.${process.pid}`, cache);
  }
  return JSON.parse(readFileSync(cache, "utf8"));
}

const { operations, schemas } = loadSpec();

export { operations };

const ajv = new Ajv({
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
addFormats(ajv, { mode: "fast" });
for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(schema, name);

export function getSchemaError(schema, value): string | undefined {
  const validate = ajv.compile(schema);
  return validate(value) ? undefined : ajv.errorsText(validate.errors.slice(0, 4));
}

const resolveSchema = (schema) => (schema.$ref ? resolveSchema(schemas[schema.$ref]) : schema);

/** Returns the property names of `schema` and of all its variants. */
export function listSchemaKeys(schema): string[] {
  const { properties = {}, allOf = [], anyOf = [], oneOf = [] } = resolveSchema(schema);
  return [...Object.keys(properties), ...[...allOf, ...anyOf, ...oneOf].flatMap(listSchemaKeys)];
}

const DEFAULT_BY_FORMAT = {
  "date-time": "2020-01-01T00:00:00Z",
  uri: "https://example.invalid/",
  email: "nobody@example.invalid",
};

function createDefaultValue(schema) {
  if (schema.nullable || schema.anyOf?.some(({ type }) => type === "null")) return null;
  if (schema.enum) return schema.enum[0];
  const variant = (schema.allOf ?? schema.anyOf ?? schema.oneOf)?.[0];
  if (variant && !schema.type) return createDefaultValue(resolveSchema(variant));
  return (
    { string: DEFAULT_BY_FORMAT[schema.format] ?? "", integer: 0, number: 0, boolean: false, array: [] }[schema.type] ??
    {}
  );
}

/** Adds the required fields that `input` lacks. If the schema has several variants, `input.$as` selects one. */
export function fillRequiredFields(reference, input) {
  const schema = resolveSchema(input?.$as ? { $ref: input.$as } : reference);
  const value = input === undefined ? createDefaultValue(schema) : input;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => fillRequiredFields(schema.items ?? {}, item));
  const { $as, ...rest } = value;
  const variants = schema.allOf ?? (schema.anyOf ?? schema.oneOf ?? []).slice(0, 1);
  const result = variants.reduce((filled, variant) => fillRequiredFields(variant, filled), rest);
  for (const [name, part] of Object.entries(schema.properties ?? {}))
    if (result[name] !== undefined || schema.required?.includes(name))
      result[name] = fillRequiredFields(part, result[name]);
  return result;
}
