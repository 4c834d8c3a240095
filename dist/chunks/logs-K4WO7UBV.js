import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatItemLogs
} from "./chunk-2K3LBYGD.js";
import {
  findRun,
  getOutputDirectory,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  printLine,
  printWarning
} from "./chunk-GB3ADNOT.js";
import {
  getCheckLogPath
} from "./chunk-RU35WR3M.js";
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
import "./chunk-LTFT46W7.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/logs.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
async function runLogsCommand(item, flags) {
  const foundRun = await findRun(flags.run, flags);
  const outputDirectory = join(getOutputDirectory(foundRun.location), foundRun.run);
  const findCheckLog = (step) => {
    const file = getCheckLogPath(outputDirectory, step);
    return existsSync(file) ? file : null;
  };
  printLine(formatItemLogs(createRunView((await readRun(foundRun)).state), item.replace(/^#/, ""), findCheckLog));
  printWarning(`
Transcripts of the turns taken on this machine are in ${join(outputDirectory, "transcripts")}.`);
  return EXIT.done;
}
export {
  runLogsCommand
};
