import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  recordRequest,
  resolveItemId
} from "./chunk-F2LWJCID.js";
import "./chunk-CXPXQ6WR.js";
import "./chunk-GB3ADNOT.js";
import "./chunk-VE2NGRCI.js";
import "./chunk-ZHQ23OY5.js";
import "./chunk-TLZD6BXE.js";
import "./chunk-QMMRBAXI.js";
import "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/answer.ts
function runAnswerCommand(answerText, flags) {
  const name = flags.item === "plan" ? "run" : flags.item;
  return recordRequest(flags, answerText, (state, text) => ({
    type: "answer",
    item: name === void 0 ? void 0 : resolveItemId(state, name),
    text
  }));
}
export {
  runAnswerCommand
};
