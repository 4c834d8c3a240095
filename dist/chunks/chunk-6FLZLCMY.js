import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findCycle,
  sortTopologically
} from "./chunk-RFZMGH7C.js";
import {
  LIMITS
} from "./chunk-2WRIGKWG.js";
import {
  ROOT_ITEM_ID
} from "./chunk-ENCAQXMS.js";

// src/engine/state/validate-graph.ts
function validateItemGraph(items, formatItem = (id) => `item ${id}`) {
  if (items.length === 0) return { message: "there are no items" };
  if (items.length > LIMITS.items)
    return { message: `there are ${items.length} items, and a run takes at most ${LIMITS.items}; split them` };
  const ids = /* @__PURE__ */ new Set();
  for (const { id } of items) {
    if (id === ROOT_ITEM_ID)
      return { message: `"${ROOT_ITEM_ID}" stands for the whole run, and cannot be an item's id` };
    if (ids.has(id)) return { message: `${formatItem(id)} is there twice`, itemId: id };
    ids.add(id);
  }
  const missing = items.flatMap(
    ({ id, depends_on }) => depends_on.filter((other) => !ids.has(other)).map((other) => ({
      id,
      text: `${formatItem(id)} depends on ${formatItem(other)}, which is not among the items`
    }))
  );
  if (missing.length > 0) {
    const list = missing.slice(0, 20).map(({ text }) => text).join("; ");
    return { message: `${list}. Add what is missing, or remove the dependency`, itemId: missing[0]?.id };
  }
  const cycle = findCycle(items);
  if (!cycle) return null;
  const cycleLabels = [
    ...cycle.slice(0, 20).map(formatItem),
    ...cycle.length > 20 ? ["\u2026"] : [],
    formatItem(cycle[0] ?? "")
  ];
  return { message: `the dependencies form a cycle: ${cycleLabels.join(" \u2192 ")}. Remove one of them`, itemId: cycle[0] };
}
function createReachabilityCheck(items) {
  const bits = new Map(items.map(({ id }, index) => [id, 1n << BigInt(index)]));
  const reachableBits = /* @__PURE__ */ new Map();
  for (const { id, depends_on } of sortTopologically(items)) {
    reachableBits.set(
      id,
      depends_on.reduce((mask, each) => mask | (reachableBits.get(each) ?? 0n), bits.get(id) ?? 0n)
    );
  }
  return (id, other) => ((reachableBits.get(id) ?? 0n) & (bits.get(other) ?? 0n)) !== 0n;
}

export {
  validateItemGraph,
  createReachabilityCheck
};
