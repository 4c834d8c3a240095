import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createProgress
} from "./chunk-EVPK6QWA.js";
import "./chunk-HU5S3DR3.js";
import "./chunk-6WOXVK5I.js";
import "./chunk-2PHZOOR3.js";
import "./chunk-QIMP4GBZ.js";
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
  createProgress
};
