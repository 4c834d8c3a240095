import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  createAppAuth,
  createOAuthUserAuth
} from "./chunk-NWRY2AUK.js";
import "./chunk-LGS2K577.js";
import "./chunk-GZDX4AY7.js";
export {
  createAppAuth,
  createOAuthUserAuth
};
