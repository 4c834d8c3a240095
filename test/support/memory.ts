// In-memory journals and branches, for sizes and races that are too slow to test with real git.
import { processRefChanges } from "./github/model/refs.ts";
import { ACTIONS_CALLER } from "./github/model/runs.ts";

export function createMemoryStore() {
  const logs = {};
  const store = {
    pushes: 0,
    /** A hook that runs before each push, so that a test can inject a concurrent write. */
    before: async (_log: string, _batch: string) => {},
    read: async (log, head) => ({
      head: logs[log] ? String(logs[log].length) : null,
      batches: logs[log]?.slice(Number(head)) ?? [],
    }),
    async append(log, head, batch) {
      await store.before(log, batch);
      logs[log] ??= [];
      if (logs[log].length !== Number(head)) return null;
      store.pushes++;
      return String(logs[log].push(batch));
    },
  };
  return store;
}

export function createMemoryBranches(repo, commits) {
  const cachedHeads = new Map();
  return {
    cachedHeads,
    async read(base, prefix) {
      if (prefix !== undefined) cachedHeads.clear();
      for (const [ref, sha] of repo.refs)
        if (ref.startsWith(`refs/heads/${prefix}`)) cachedHeads.set(ref.slice(11), sha);
      return commits.at(repo.refs.get(`refs/heads/${base}`));
    },
    async move(moves) {
      for (const { name, to } of moves) commits.setRef(`refs/heads/${name}`, cachedHeads.set(name, to).get(name));
      processRefChanges(repo, ACTIONS_CALLER);
      return new Map();
    },
    contains: async (commit, ancestor) => commits.getAncestors(commit).has(ancestor),
  };
}
