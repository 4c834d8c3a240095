#!/usr/bin/env node
import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  package_default
} from "./chunks/chunk-MC7O6LIN.js";
import "./chunks/chunk-GZDX4AY7.js";

// src/cli/bin.ts
var requiredMajor = Number(package_default.engines.node.replace(">=", ""));
if (Number.parseInt(process.versions.node, 10) >= requiredMajor) await import("./chunks/main-TONMC57H.js");
else {
  console.error(`muster needs Node ${requiredMajor} or later, but this is Node ${process.versions.node}.`);
  process.exitCode = 1;
}
