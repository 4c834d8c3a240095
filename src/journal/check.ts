// Every command reads a journal, and TypeBox compiles these schemas several times faster than ajv.
import type { TObject, TUnion } from "typebox";
import { Compile, type Validator } from "typebox/schema";
import { JOURNAL_FORMAT } from "../schema/events.ts";
import type { JsonSchema } from "../schema/primitives.ts";

const validatorCache = new Map<TObject, Validator>();

/**
 * Returns `entry` if it matches a schema in `events`, else throws. Anyone with write access can push to a journal, so
 * every entry is validated.
 */
export function validateEntry<Entry>(events: TUnion<TObject[]>, entry: Record<string, unknown>): Entry {
  const { at, ...event } = Object(entry);
  const { type, format } = event;
  if (Number(format) > JOURNAL_FORMAT) {
    throw new Error(`it has format ${format}, and this muster reads format ${JOURNAL_FORMAT}. Upgrade muster`);
  }
  const schema = events.anyOf.find(({ properties }) => Object(properties.type).const === type);
  if (!schema || typeof at !== "number") throw new Error("it is damaged, or from a later version of muster");
  const validator = validatorCache.get(schema) ?? Compile(schema);
  validatorCache.set(schema, validator);
  if (validator.Check(event)) return entry as Entry;
  throw new Error(`it is damaged ("${type}", at ${findInvalidPath(schema, event)}: missing, unknown or invalid field)`);
}

/** The path of the first invalid property. TypeBox's `Errors` takes exponential time in the depth of nested stages. */
function findInvalidPath({ properties, required = [] }: JsonSchema, value: unknown): string {
  if (!properties || typeof value !== "object" || value === null) return "";
  const missingName = required.find((name) => !Object.hasOwn(value, name));
  if (missingName !== undefined) return `/${missingName}`;
  for (const [name, propertyValue] of Object.entries(value)) {
    const propertySchema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!propertySchema) return `/${name}`;
    if (!Compile(propertySchema).Check(propertyValue))
      return `/${name}${findInvalidPath(propertySchema, propertyValue)}`;
  }
  return "";
}
