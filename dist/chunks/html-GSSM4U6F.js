import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  renderHtmlReport
} from "./chunk-ARRNP2WB.js";
import "./chunk-2K3LBYGD.js";
import "./chunk-SON7XV5A.js";
import "./chunk-2PHZOOR3.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-KQPKY3HI.js";
import "./chunk-2OI4Z2K3.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";
export {
  renderHtmlReport
};
