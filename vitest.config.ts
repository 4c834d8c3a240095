import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const createProjectConfig = (name: string, include: string, exclude: string[], timeout: number) => ({
  // Without `css`, the report's style sheet would be imported empty.
  test: { name, include: [include], exclude, css: true, testTimeout: timeout, hookTimeout: timeout },
});

export default defineConfig({
  test: {
    // Most tests wait on other processes for much of their time.
    maxWorkers: availableParallelism() + 1,
    globalSetup: "test/support/bundle.ts",
    projects: [
      createProjectConfig("quick", "test/**/*.test.ts", ["test/real/**", "**/*.long.test.ts"], 120_000),
      createProjectConfig("long", "test/**/*.long.test.ts", [], 300_000),
      createProjectConfig("real", "test/real/**/*.test.ts", [], 300_000),
    ],
  },
});
