import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatUsageCsv,
  formatUsageTable
} from "./chunk-AFJM6BC6.js";
import {
  findRun,
  listRuns,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  printJson,
  printLine
} from "./chunk-GB3ADNOT.js";
import {
  createUsageDocument
} from "./chunk-GT7DKW6V.js";
import "./chunk-2PHZOOR3.js";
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
import "./chunk-2OI4Z2K3.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/usage.ts
async function loadRunViews(flags) {
  const views = [];
  for (const foundRun of await listRuns(flags)) views.push(createRunView((await readRun(foundRun)).state));
  return views;
}
async function runUsageCommand(id, flags) {
  if (flags.all && id !== void 0) throw new InputError("Specify either a run or --all, not both.");
  const views = flags.all ? await loadRunViews(flags) : [createRunView((await readRun(await findRun(id, flags))).state)];
  if (flags.json) printJson(createUsageDocument(views, flags.tag));
  else printLine((flags.csv ? formatUsageCsv : formatUsageTable)(views, flags.tag));
  return EXIT.done;
}
export {
  runUsageCommand
};
