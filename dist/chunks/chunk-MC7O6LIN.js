import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);

// package.json
var package_default = {
  name: "muster",
  version: "0.1.0",
  description: "Turns a goal, a plan or GitHub issues into reviewed pull requests, with the coding agents you already use",
  license: "MIT",
  private: true,
  type: "module",
  engines: {
    node: ">=26"
  },
  bin: {
    muster: "dist/cli.js"
  },
  files: [
    "dist",
    "action.yml",
    "workflows",
    "skills",
    "muster.schema.json"
  ],
  scripts: {
    bundle: "node scripts/bundle.mjs",
    lint: "biome check .",
    typecheck: "tsc",
    unused: "knip",
    bench: "node --import ./scripts/raw-text.mjs bench/main.ts",
    simulate: "node --import ./scripts/raw-text.mjs scripts/simulate.ts",
    schema: "node scripts/schema.ts > muster.schema.json",
    test: "vitest run --project quick",
    "test:long": "vitest run --project long",
    "test:real": "bash scripts/install-tools.sh && vitest run --project real"
  },
  devDependencies: {
    "@actions/core": "3.0.1",
    "@actions/expressions": "0.3.62",
    "@actions/github": "9.1.1",
    "@biomejs/biome": "2.6.13",
    "@modelcontextprotocol/client": "2.6.0",
    "@modelcontextprotocol/node": "2.1.3",
    "@modelcontextprotocol/server": "2.6.0",
    "@octokit/auth-app": "8.3.1",
    "@octokit/graphql-schema": "16.0.0",
    "@octokit/openapi": "24.0.0",
    "@octokit/rest": "22.0.1",
    "@probot/get-private-key": "2.1.1",
    "@pydantic/genai-prices": "0.1.13",
    "@sinonjs/fake-timers": "16.0.1",
    "@types/node": "26.6.13",
    "@xterm/headless": "6.0.0",
    ajv: "8.21.0",
    "ajv-formats": "3.0.1",
    "cli-truncate": "6.2.2",
    commander: "15.1.0",
    emulate: "0.12.2",
    esbuild: "0.28.2",
    execa: "10.2.1",
    "fast-check": "5.0.1",
    "fastest-levenshtein": "1.0.16",
    graphql: "16.16.0",
    knip: "6.63.0",
    liquidjs: "10.31.2",
    "log-update": "8.0.0",
    "markdown-it": "15.3.0",
    mermaid: "13.0.0",
    micromark: "4.0.3",
    "micromark-extension-gfm": "3.0.0",
    "p-limit": "7.3.3",
    "playwright-core": "1.66.1",
    probot: "14.3.5",
    "smol-toml": "1.9.1",
    "string-width": "9.0.0",
    typebox: "1.4.13",
    typescript: "7.1.2",
    vitest: "5.1.2",
    yaml: "2.9.1",
    zod: "4.7.4"
  }
};

export {
  package_default
};
