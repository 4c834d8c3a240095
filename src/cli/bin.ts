#!/usr/bin/env node
// The CLI's entry point. It must run on an unsupported Node, so it imports the program only after the version check.
import manifest from "../../package.json" with { type: "json" };

const requiredMajor = Number(manifest.engines.node.replace(">=", ""));

if (Number.parseInt(process.versions.node, 10) >= requiredMajor) await import("./main.ts");
else {
  console.error(`muster needs Node ${requiredMajor} or later, but this is Node ${process.versions.node}.`);
  process.exitCode = 1;
}
