// The fixture of a scenario: a fake GitHub with one project. It is removed when the test ends.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { startGitHub } from "./github/index.ts";
import { createProject, type ProjectOptions } from "./project.ts";

/** @public Scripts outside this repository import it. */ export { waitUntil as until } from "./process.ts";

type Options = ProjectOptions & { enterprise?: boolean; now?: () => number; dist?: string };

/** The test fails if any request or response violates GitHub's schemas. A concurrent test must pass its `context`. */
export async function createWorld(options: Options = {}, context = { onTestFinished }) {
  const directory = mkdtempSync(join(tmpdir(), "muster-world-"));
  const github = await startGitHub({
    directory: join(directory, "github"),
    enterprise: options.enterprise,
    now: options.now,
  });
  const projects = [];
  const addProject = (projectOptions: ProjectOptions) => {
    const project = createProject(github, directory, options.dist ?? inject("dist"), projectOptions);
    projects.push(project);
    return project;
  };
  context.onTestFinished(async () => {
    await Promise.all(projects.map((project) => project.stop()));
    github.close();
    if (process.env.MUSTER_KEEP) console.log(`Kept ${directory}`);
    else await rm(directory, { recursive: true, force: true, maxRetries: 5 });
    if (github.violations.length) throw new Error([...new Set(github.violations)].join("\n"));
  });
  return { ...addProject(options), addProject };
}

export type World = Awaited<ReturnType<typeof createWorld>>;
