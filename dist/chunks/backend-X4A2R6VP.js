import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createGitHubBackend
} from "./chunk-F2GL6SRL.js";
import "./chunk-QXHXXKIW.js";
import "./chunk-HYGW5735.js";
import "./chunk-N64PVKLE.js";
import "./chunk-7Q53O3NV.js";
import "./chunk-R7R4OW3N.js";
import "./chunk-5DJGEWMG.js";
import "./chunk-4OIYNBUF.js";
import "./chunk-VE2NGRCI.js";
import "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-TKTPAM2S.js";
import "./chunk-KQPKY3HI.js";
import "./chunk-2OI4Z2K3.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-ZNUHIO4Q.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";
export {
  createGitHubBackend
};
