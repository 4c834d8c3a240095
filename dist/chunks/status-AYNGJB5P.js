import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  printStatus,
  runStatusCommand
} from "./chunk-KTXRXRV4.js";
import "./chunk-CXPXQ6WR.js";
import "./chunk-GB3ADNOT.js";
import "./chunk-LVCVNFAX.js";
import "./chunk-6XJXBLMN.js";
import "./chunk-GT7DKW6V.js";
import "./chunk-6PAK5HQD.js";
import "./chunk-GMIIUGWA.js";
import "./chunk-4OIYNBUF.js";
import "./chunk-6WOXVK5I.js";
import "./chunk-2PHZOOR3.js";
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
import "./chunk-Q2HH7DAV.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";
export {
  printStatus,
  runStatusCommand
};
