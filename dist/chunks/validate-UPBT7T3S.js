import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  EXIT,
  printLine
} from "./chunk-GB3ADNOT.js";
import {
  DEFINITION_FILES,
  loadDefinition,
  readInputFile
} from "./chunk-LWH6UYPX.js";
import "./chunk-EUIRD334.js";
import "./chunk-5DJGEWMG.js";
import "./chunk-TLZD6BXE.js";
import "./chunk-6QTUBPMO.js";
import {
  openRepo
} from "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-XJZQQUPV.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-QROXQ7OG.js";
import {
  formatCount
} from "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import {
  stripControlCharacters
} from "./chunk-5SWPIDPY.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/validate.ts
import { relative, resolve } from "node:path";
async function runValidateCommand(inputPath) {
  if (inputPath !== void 0 && /\.(md|markdown|txt)$/i.test(inputPath)) {
    const bytes = await readInputFile(".", inputPath);
    if (!bytes) throw new InputError(`${inputPath}: no such file.`);
    const { items } = (await import("./plan-3SPAMVRJ.js")).parsePlan(bytes, inputPath);
    printLine(`${inputPath} is a valid plan of ${formatCount(items.length, "item")}.`);
    return EXIT.done;
  }
  const root = (await openRepo(process.cwd(), process.env).catch(() => null))?.checkout ?? process.cwd();
  const relativePath = inputPath && relative(root, resolve(inputPath));
  const file = relativePath?.startsWith("..") ? resolve(inputPath ?? "") : relativePath;
  const { name, sources } = await loadDefinition({ read: (path) => readInputFile(root, path), file });
  if (sources.length === 0) throw new InputError(`There is no ${DEFINITION_FILES[0]}. \`muster init\` writes one.`);
  printLine(stripControlCharacters(`${inputPath ?? sources.at(-1)} is valid. Its workflow is "${name}".`));
  return EXIT.done;
}
export {
  runValidateCommand
};
