import { readFile } from "node:fs/promises";

/** An esbuild plugin: an import that ends in `?raw` yields the file's text. */
export const rawTextPlugin = {
  name: "raw-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.(yml|liquid|md|css|txt|mjs|py)$/ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path, "utf8"), loader: "text" } : undefined,
    );
  },
};
