import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getLocalLocation,
  loadReadableRuns
} from "./chunk-CXPXQ6WR.js";
import {
  printLine
} from "./chunk-GB3ADNOT.js";
import {
  acquireIdleSlots,
  getSnapshotRoot,
  removeDirectory
} from "./chunk-CVOD6EVO.js";
import {
  isOwnCommit
} from "./chunk-R7R4OW3N.js";
import {
  createGitBranches
} from "./chunk-6PAK5HQD.js";
import "./chunk-GMIIUGWA.js";
import {
  readUnmergedItemIds
} from "./chunk-4OIYNBUF.js";
import {
  getParkingPaths
} from "./chunk-QMMRBAXI.js";
import "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import {
  getBranchName
} from "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import {
  formatCount
} from "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import {
  EXTERNAL,
  getItemsAndRoot
} from "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/clean.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
async function runCleanCommand(flags) {
  const { repo } = await getLocalLocation(process.cwd(), process.env);
  const slots = acquireIdleSlots(repo);
  for (const slot of slots) {
    for (const name of readdirSync(slot)) if (!name.startsWith("owner-")) await removeDirectory(join(slot, name));
  }
  await removeDirectory(getSnapshotRoot(repo));
  let [branchCount, worktreeCount] = [0, slots.length];
  const { states, code: exitCode } = await loadReadableRuns(flags);
  for (const state of states) {
    branchCount += await removeBranches(repo, state);
    for (const { id, driver, turn } of state.leases) {
      const { directory } = getParkingPaths(repo, state, id);
      if (driver !== EXTERNAL || !turn || "failure" in turn.answer || !existsSync(directory)) continue;
      await removeDirectory(directory);
      worktreeCount++;
    }
  }
  printLine(`Removed ${formatCount(branchCount, "branch")} and ${formatCount(worktreeCount, "worktree")}.`);
  return exitCode;
}
async function removeBranches(repo, state) {
  const branches = createGitBranches(repo);
  const unmergedIds = new Set(await readUnmergedItemIds(branches, state));
  const deletions = getItemsAndRoot(state).flatMap((item) => {
    const name = getBranchName(state, item);
    const from = branches.cachedHeads.get(name);
    const isObsolete = item.progress.end === "merged" && !unmergedIds.has(item.id) || state.cancelled;
    return isObsolete && from !== void 0 && isOwnCommit(state, item, from) ? [{ name, from, to: null }] : [];
  });
  return deletions.length - (await branches.move(deletions)).size;
}
export {
  runCleanCommand
};
