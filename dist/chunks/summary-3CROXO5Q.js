import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  MAX_SUMMARY_LENGTH,
  formatSummary
} from "./chunk-MTDUBX37.js";
import "./chunk-TKTPAM2S.js";
import "./chunk-KQPKY3HI.js";
import "./chunk-2OI4Z2K3.js";
import "./chunk-Q2HH7DAV.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-GZDX4AY7.js";
export {
  MAX_SUMMARY_LENGTH,
  formatSummary
};
