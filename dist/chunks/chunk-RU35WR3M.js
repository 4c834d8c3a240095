import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  getItem
} from "./chunk-ENCAQXMS.js";

// src/steps/check-log.ts
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var AGENT_LOG_PATH = ".git/verify.log";
function getCheckLogPath(outputDirectory, lease) {
  return join(outputDirectory, "checks", `step-${lease}.log`);
}
function saveCheckLog(outputDirectory, lease, log) {
  const file = getCheckLogPath(outputDirectory, lease);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${log}
`, { mode: 384 });
  } catch {
  }
}
function attachCheckLog({ outputDirectory, worktree }, state, itemId, turnInput) {
  const tree = getItem(state, itemId).code.head?.tree;
  const lease = state.leases.findLast(
    ({ step, check }) => check && step.kind === "verify" && step.item !== null && (step.item === itemId || step.tree === tree)
  );
  const file = lease && getCheckLogPath(outputDirectory, lease.id);
  if (!file || !existsSync(file)) return () => {
  };
  turnInput.variables.verify.log = AGENT_LOG_PATH;
  return () => cpSync(file, join(worktree.files, AGENT_LOG_PATH));
}

export {
  getCheckLogPath,
  saveCheckLog,
  attachCheckLog
};
