/**
 * Copies a graph of plain objects, arrays, maps and sets, preserving shared references. `structuredClone` is recursive,
 * and overflows the stack on a chain of a few thousand items.
 */
export function cloneGraph<T>(root: T): T {
  const copies = new Map<object, object>();
  const getCopy = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    let copy = copies.get(value);
    if (!copy) {
      if (value instanceof Map) copy = new Map();
      else if (value instanceof Set) copy = new Set();
      else copy = Array.isArray(value) ? value.slice() : { ...value };
      copies.set(value, copy);
    }
    return copy;
  };
  const rootCopy = getCopy(root);
  // Iterating a map also visits the entries that are added meanwhile.
  for (const [original, copy] of copies) {
    if (original instanceof Map && copy instanceof Map)
      for (const [key, value] of original) copy.set(getCopy(key), getCopy(value));
    else if (original instanceof Set && copy instanceof Set) for (const value of original) copy.add(getCopy(value));
    else if (Array.isArray(copy)) for (const [index, value] of copy.entries()) copy[index] = getCopy(value);
    else
      for (const [key, value] of Object.entries(copy))
        if (typeof value === "object") Object(copy)[key] = getCopy(value);
  }
  return rootCopy as T;
}
