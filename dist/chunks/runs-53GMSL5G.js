import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  loadReadableRuns
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  printJson,
  printLine
} from "./chunk-GB3ADNOT.js";
import {
  createRunDocument
} from "./chunk-GT7DKW6V.js";
import {
  formatColumns,
  joinTerminalLines
} from "./chunk-2PHZOOR3.js";
import "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import {
  createRunView
} from "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import {
  computeUsageTotals,
  formatUsageField,
  getCompletedTurns
} from "./chunk-LTFT46W7.js";
import {
  RUN_STATE_DISPLAY
} from "./chunk-IEZ5ZKZU.js";
import {
  formatTimestamp
} from "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import {
  toSingleLine
} from "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/report/runs.ts
function formatRunList(views) {
  if (views.length === 0) return "No runs yet. Start one with `muster run`.";
  const formatRow = (view) => [
    toSingleLine(view.run),
    formatTimestamp(view.startedAt),
    toSingleLine(view.workflow, 20),
    RUN_STATE_DISPLAY[view.state].label.toLowerCase(),
    `${view.items.filter(({ status }) => status === "done").length}/${view.items.length}`,
    formatUsageField(computeUsageTotals(getCompletedTurns(view)), "usd"),
    toSingleLine(view.goal || (view.items[0]?.title ?? ""), 50)
  ];
  const rows = views.toReversed().map(formatRow);
  return joinTerminalLines(
    formatColumns([["Run", "Started", "Workflow", "State", "Accepted", "Cost", "Goal"], ...rows])
  );
}

// src/cli/runs.ts
async function runRunsCommand(flags) {
  const { states, code: exitCode } = await loadReadableRuns(flags);
  const views = states.map((state) => createRunView(state));
  if (flags.json) printJson(views.map(createRunDocument));
  else if (views.length > 0 || exitCode === EXIT.done) printLine(formatRunList(views));
  return exitCode;
}
export {
  runRunsCommand
};
