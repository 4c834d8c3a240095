import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  listCacheDirectories
} from "./chunk-U72Z3NQK.js";
import {
  EXTERNAL,
  findItem
} from "./chunk-ENCAQXMS.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";

// src/steps/parked.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
function getParkingPaths(repo, state, lease) {
  const candidates = listCacheDirectories(repo).map((root) => join(root, "parked", state.started.run, String(lease)));
  const directory = candidates.find((candidate) => existsSync(candidate)) ?? candidates[0];
  return { directory, turnFile: join(directory, "turn.json") };
}
function listParkedTurns(repo, state) {
  return [...state.open].flatMap(({ id, driver, revoked }) => {
    const { turnFile } = getParkingPaths(repo, state, id);
    return driver === EXTERNAL && !revoked && existsSync(turnFile) ? [JSON.parse(readFileSync(turnFile, "utf8"))] : [];
  });
}
function getParkedLease(state, itemId) {
  const lease = findItem(state, itemId)?.progress.lease;
  if (lease?.driver !== EXTERNAL || lease.step.kind !== "turn" || lease.revoked)
    throw new InputError(`Item ${itemId} has no parked turn. \`muster status --json\` lists them under "external".`);
  return { id: lease.id, step: lease.step };
}

export {
  getParkingPaths,
  listParkedTurns,
  getParkedLease
};
