// Bundles the entry points into dist/, or into the directory given as the first argument.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { rawTextPlugin } from "./raw-text-plugin.mjs";

const root = join(import.meta.dirname, "..");
const outdir = resolve(process.argv[2] ?? join(root, "dist"));

await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/bin.ts", action: "src/action/main.ts" },
  outdir,
  bundle: true,
  // Each command loads only the chunks that it imports.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  platform: "node",
  // The action shares its chunks with the CLI, and GitHub's runner has no node26.
  target: "node24",
  format: "esm",
  plugins: [rawTextPlugin],
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});
await writeFile(join(outdir, "package.json"), '{ "type": "module" }\n');

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const notices = [];
for (const directory of [...new Set(packages)].sort()) {
  const { name, license } = JSON.parse(await readFile(join(root, directory, "package.json"), "utf8"));
  const files = (await readdir(join(root, directory))).filter((file) => /^(licen[cs]e|notice)/i.test(file)).sort();
  const texts = await Promise.all(files.map((file) => readFile(join(root, directory, file), "utf8")));
  notices.push([`${name} (${license})`, ...texts.map((text) => text.trim())].join("\n\n"));
}
await writeFile(join(outdir, "licenses.txt"), `${[...new Set(notices)].join("\n\n---\n\n")}\n`);
