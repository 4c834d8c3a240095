import type { ItemSpec } from "../../schema/results.ts";

interface Node {
  id: string;
  depends_on: readonly string[];
}

/** Estimated work by item size, relative to a small item. */
export const SIZE_WEIGHTS: Record<ItemSpec["size"], number> = { small: 1, medium: 2, large: 4 };

/**
 * Sorts dependencies first, otherwise stably. Omits nodes that are on a cycle or depend on one; ignores unknown ids.
 */
export function sortTopologically<N extends Node>(nodes: readonly N[]): N[] {
  const nodeIds = new Set(nodes.map((node) => node.id));
  const sorted = new Map<string, N>();
  const waiting = new Map<string, N[]>();
  for (const first of nodes) {
    const queue = [first];
    for (const node of queue) {
      const blocker = node.depends_on.find((id) => nodeIds.has(id) && !sorted.has(id));
      if (blocker === undefined) {
        sorted.set(node.id, node);
        queue.push(...(waiting.get(node.id) ?? []));
      } else if (waiting.has(blocker)) waiting.get(blocker)?.push(node);
      else waiting.set(blocker, [node]);
    }
  }
  return [...sorted.values()];
}

/** Returns the ids on one cycle, each depending on the next and the last on the first, or null. */
export function findCycle(nodes: readonly Node[]): string[] | null {
  const unsorted = new Map(nodes.map((node) => [node.id, node]));
  for (const node of sortTopologically(nodes)) unsorted.delete(node.id);
  const visited = new Set<string>();
  let id = [...unsorted.keys()][0];
  while (id !== undefined && !visited.has(id)) {
    visited.add(id);
    id = unsorted.get(id)?.depends_on.find((dependency) => unsorted.has(dependency));
  }
  return id === undefined ? null : [...visited].slice([...visited].indexOf(id));
}

/** Returns, for each node, its weight plus the weight of its heaviest chain of dependents. */
export function computeRemainingPathWeights<N extends Node>(
  nodes: readonly N[],
  getWeight: (node: N) => number,
): Map<string, number> {
  const dependentWeights = new Map<string, number>();
  const pathWeights = new Map<string, number>();
  for (const node of sortTopologically(nodes).reverse()) {
    const pathWeight = getWeight(node) + (dependentWeights.get(node.id) ?? 0);
    pathWeights.set(node.id, pathWeight);
    for (const id of node.depends_on) dependentWeights.set(id, Math.max(dependentWeights.get(id) ?? 0, pathWeight));
  }
  return pathWeights;
}

/** Returns the heaviest chain, dependencies first. */
export function findCriticalPath<N extends Node>(nodes: readonly N[], getWeight: (node: N) => number): N[] {
  const chains = new Map<string, { node: N; weight: number; predecessor?: string }>();
  let lastId: string | undefined;
  const getChainWeight = (id: string | undefined): number => (id === undefined ? -1 : (chains.get(id)?.weight ?? -1));
  for (const node of sortTopologically(nodes)) {
    const predecessor = node.depends_on.reduce<string | undefined>(
      (a, b) => (getChainWeight(b) > getChainWeight(a) ? b : a),
      undefined,
    );
    chains.set(node.id, { node, predecessor, weight: getWeight(node) + Math.max(0, getChainWeight(predecessor)) });
    if (getChainWeight(node.id) > getChainWeight(lastId)) lastId = node.id;
  }
  const path: N[] = [];
  for (let link = chains.get(lastId ?? ""); link; link = chains.get(link.predecessor ?? "")) path.push(link.node);
  return path.reverse();
}
