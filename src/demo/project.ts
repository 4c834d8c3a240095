import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { Env } from "../util/env.ts";
import agent from "./agent.mjs?raw";
import plan from "./plan.md?raw";

const DEFINITION = `extends: wave
agents:
  default: { use: command, run: node agent.mjs }
verify: node --test
sandbox: off
`;

/** Creates the sample repository in `directory`. */
export async function createSample(directory: string, env: Env): Promise<void> {
  mkdirSync(join(directory, ".github"), { recursive: true });
  const files = { ".github/muster.yml": DEFINITION, "agent.mjs": agent, "plan.md": plan };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(directory, path), text);
  const git = execa({ cwd: directory, env, extendEnv: false });
  await git`git init --quiet --initial-branch=main`;
  await git`git add .`;
  await git`git -c user.name=muster -c user.email=muster@localhost commit --quiet --message ${"Start the sample project"}`;
}
