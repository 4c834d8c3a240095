import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import type { TSchema } from "typebox";

// The schemas are muster's own, so validating and optimizing them would only slow down startup.
const ajvOptions = {
  allErrors: true,
  verbose: true,
  strict: false,
  strictNumbers: true,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
};
const validatorCache = new WeakMap<TSchema, ValidateFunction>();

export function getValidationErrors(schema: TSchema, value: unknown): ErrorObject[] {
  const validate = validatorCache.get(schema) ?? new Ajv(ajvOptions).compile(schema);
  validatorCache.set(schema, validate);
  return validate(value) ? [] : (validate.errors ?? []);
}

export function formatValidationErrors(errors: readonly ErrorObject[]): string {
  const lines = errors.map(({ instancePath, message, params }) => {
    const detail = params.allowedValues?.join(", ") ?? params.additionalProperty;
    return `${instancePath || "the value"} ${message}${detail ? ` (${detail})` : ""}`;
  });
  return [...new Set(lines)].slice(0, 10).join("; ");
}
