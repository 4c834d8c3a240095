// Lets Node run the unbundled source: `node --import ./scripts/raw-text.mjs FILE.ts`. An import that ends in `?raw`
// yields the file's text, as in the bundle and the tests.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";

registerHooks({
  load(url, context, nextLoad) {
    if (!url.endsWith("?raw")) return nextLoad(url, context);
    const text = readFileSync(new URL(url), "utf8");
    return { format: "module", source: `export default ${JSON.stringify(text)};`, shortCircuit: true };
  },
});
