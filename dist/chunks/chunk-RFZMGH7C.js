import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// src/engine/state/graph.ts
var SIZE_WEIGHTS = { small: 1, medium: 2, large: 4 };
function sortTopologically(nodes) {
  const nodeIds = new Set(nodes.map((node) => node.id));
  const sorted = /* @__PURE__ */ new Map();
  const waiting = /* @__PURE__ */ new Map();
  for (const first of nodes) {
    const queue = [first];
    for (const node of queue) {
      const blocker = node.depends_on.find((id) => nodeIds.has(id) && !sorted.has(id));
      if (blocker === void 0) {
        sorted.set(node.id, node);
        queue.push(...waiting.get(node.id) ?? []);
      } else if (waiting.has(blocker)) waiting.get(blocker)?.push(node);
      else waiting.set(blocker, [node]);
    }
  }
  return [...sorted.values()];
}
function findCycle(nodes) {
  const unsorted = new Map(nodes.map((node) => [node.id, node]));
  for (const node of sortTopologically(nodes)) unsorted.delete(node.id);
  const visited = /* @__PURE__ */ new Set();
  let id = [...unsorted.keys()][0];
  while (id !== void 0 && !visited.has(id)) {
    visited.add(id);
    id = unsorted.get(id)?.depends_on.find((dependency) => unsorted.has(dependency));
  }
  return id === void 0 ? null : [...visited].slice([...visited].indexOf(id));
}
function computeRemainingPathWeights(nodes, getWeight) {
  const dependentWeights = /* @__PURE__ */ new Map();
  const pathWeights = /* @__PURE__ */ new Map();
  for (const node of sortTopologically(nodes).reverse()) {
    const pathWeight = getWeight(node) + (dependentWeights.get(node.id) ?? 0);
    pathWeights.set(node.id, pathWeight);
    for (const id of node.depends_on) dependentWeights.set(id, Math.max(dependentWeights.get(id) ?? 0, pathWeight));
  }
  return pathWeights;
}
function findCriticalPath(nodes, getWeight) {
  const chains = /* @__PURE__ */ new Map();
  let lastId;
  const getChainWeight = (id) => id === void 0 ? -1 : chains.get(id)?.weight ?? -1;
  for (const node of sortTopologically(nodes)) {
    const predecessor = node.depends_on.reduce(
      (a, b) => getChainWeight(b) > getChainWeight(a) ? b : a,
      void 0
    );
    chains.set(node.id, { node, predecessor, weight: getWeight(node) + Math.max(0, getChainWeight(predecessor)) });
    if (getChainWeight(node.id) > getChainWeight(lastId)) lastId = node.id;
  }
  const path = [];
  for (let link = chains.get(lastId ?? ""); link; link = chains.get(link.predecessor ?? "")) path.push(link.node);
  return path.reverse();
}

export {
  SIZE_WEIGHTS,
  sortTopologically,
  findCycle,
  computeRemainingPathWeights,
  findCriticalPath
};
