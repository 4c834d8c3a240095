/** Renames each key of `value` that `names` lists. Returns any other kind of value unchanged, for validation to reject. */
export function renameKeys(value: unknown, names: Record<string, string>): unknown {
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [Object.hasOwn(names, key) ? names[key] : key, field]),
  );
}
