import type { TLiteral, TNull, TObject, TProperties, TSchema, TUnion, TUnsafe } from "typebox";
import * as Type from "typebox";

/** The JSON Schema keywords that muster reads when it traverses a schema. TypeBox's `TSchema` declares none. */
export interface JsonSchema {
  type?: string;
  const?: unknown;
  enum?: readonly unknown[];
  pattern?: string;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: readonly string[];
  patternProperties?: Record<string, JsonSchema>;
  /** A non-standard keyword: a scalar instead of this object is the value of the property with this name. */
  shorthand?: string;
}

/** An object that allows no other keys. */
export function defineStrictObject<P extends TProperties>(properties: P, options: object = {}): TObject<P> {
  return Type.Object(properties, { additionalProperties: false, ...options });
}

/** A string schema with a plain `enum`, which every model provider and editor supports. */
export function defineEnum<const W extends readonly string[]>(values: W, options: object = {}): TUnsafe<W[number]> {
  return Type.Unsafe<W[number]>({ type: "string", enum: values, ...options });
}

export function defineNullable<S extends TSchema>(schema: S): TUnion<[S, TNull]> {
  return Type.Union([schema, Type.Null()]);
}

export const Text = Type.String();
export const Texts = Type.Array(Text);
export const Count = Type.Integer({ minimum: 0 });

/** The schema of a journal event. */
export function defineEvent<T extends string, P extends TProperties>(
  type: T,
  fields: P,
): TObject<{ type: TLiteral<T> } & P> {
  return defineStrictObject({ type: Type.Literal(type), ...fields });
}
