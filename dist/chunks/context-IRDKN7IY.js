import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createCliContext,
  openRun
} from "./chunk-NCGTU6CO.js";
import "./chunk-CXPXQ6WR.js";
import "./chunk-GB3ADNOT.js";
import "./chunk-YLQJS2TA.js";
import "./chunk-ZKS5JD6D.js";
import "./chunk-L2JNRLCU.js";
import "./chunk-CVOD6EVO.js";
import "./chunk-RU35WR3M.js";
import "./chunk-MJ3MKS2S.js";
import "./chunk-LWH6UYPX.js";
import "./chunk-EUIRD334.js";
import "./chunk-7Q53O3NV.js";
import "./chunk-R7R4OW3N.js";
import "./chunk-5DJGEWMG.js";
import "./chunk-6PAK5HQD.js";
import "./chunk-GMIIUGWA.js";
import "./chunk-4OIYNBUF.js";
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
import "./chunk-IRGNIGM7.js";
import "./chunk-XJZQQUPV.js";
import "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-HEIC4HQM.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";
export {
  createCliContext,
  openRun
};
