import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createGitHubClient,
  resolveUrls
} from "./chunk-4OLV4KKP.js";
import "./chunk-HJ4TJG2O.js";
import "./chunk-ZNUHIO4Q.js";
import "./chunk-HEIC4HQM.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-LGS2K577.js";
import "./chunk-GZDX4AY7.js";
export {
  createGitHubClient,
  resolveUrls
};
