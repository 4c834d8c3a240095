import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findRun,
  getRepositoryLinks,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  printLine
} from "./chunk-GB3ADNOT.js";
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
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/report.ts
import { writeFile } from "node:fs/promises";
async function runReportCommand(id, flags) {
  const foundRun = await findRun(id, flags);
  const view = createRunView((await readRun(foundRun)).state);
  const links = getRepositoryLinks(foundRun.location);
  if (flags.html === void 0)
    printLine((await import("./summary-3CROXO5Q.js")).formatSummary(view, { links, job: null }));
  else {
    await writeFile(flags.html, (await import("./html-GSSM4U6F.js")).renderHtmlReport(view, links)).catch((error) => {
      throw new InputError(`Cannot write ${flags.html}: ${getErrorMessage(error)}`);
    });
    printLine(`Wrote ${flags.html}.`);
  }
  return EXIT.done;
}
export {
  runReportCommand
};
