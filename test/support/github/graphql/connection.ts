import { ApiError } from "../model/state.ts";

const encodeCursor = (index: number) => Buffer.from(`cursor:${index}`).toString("base64");
const decodeCursor = (cursor: string) => Number(Buffer.from(cursor, "base64").toString().split(":")[1]);

/** Returns one page of `items`. Without `first` or `last`, reading its nodes or edges throws. */
export function createConnection(items, toNode, { first, last, after, before, skip = 0 }, { site }) {
  const size = first ?? last;
  if (size > 100 || size < 0)
    throw new Error(`Requesting ${size} records on a connection exceeds the limit of 100 records.`);
  let from = after ? decodeCursor(after) + 1 : skip;
  let to = before ? decodeCursor(before) : items.length;
  if (typeof first === "number") to = Math.min(to, from + Math.min(first, site.pageSize));
  if (typeof last === "number") from = Math.max(from, to - Math.min(last, site.pageSize));
  const nodes = () => {
    if (typeof size !== "number")
      throw new Error("You must provide a `first` or `last` value to paginate a connection.");
    return items.slice(from, to).map((item) => toNode(item));
  };
  return {
    totalCount: items.length,
    nodes,
    edges: () => nodes().map((node, index) => ({ node, cursor: encodeCursor(from + index) })),
    pageInfo: {
      hasNextPage: to < items.length,
      hasPreviousPage: from > 0,
      startCursor: from < to ? encodeCursor(from) : null,
      endCursor: from < to ? encodeCursor(to - 1) : null,
    },
  };
}

/** Creates the resolver of a connection field. `getItems` receives the field's arguments. */
export const createListResolver = (getItems, toNode) => (args, context) =>
  createConnection(getItems(args, context), toNode, args, context);

export function requireResolved<T>(value: T | undefined, description: string): T {
  if (!value) throw new ApiError(404, `Could not resolve to ${description}.`);
  return value;
}

export const toEnumValue = (word: string | null | undefined) => word?.toUpperCase() ?? null;
