// Global setup: bundles the current source, so that tests run the entry points as users do.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setUpBundle(project) {
  const directory = mkdtempSync(join(tmpdir(), "muster-bundle-"));
  execFileSync(process.execPath, ["scripts/bundle.mjs", join(directory, "dist")], { stdio: "inherit" });
  if (existsSync("action.yml")) cpSync("action.yml", join(directory, "action.yml"));
  project.provide("dist", join(directory, "dist"));
  return () => rmSync(directory, { recursive: true, force: true });
}
