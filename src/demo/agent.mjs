// This agent is NOT a model. As the worker it writes the code in DRAFTS; as the reviewer it evaluates each of the
// item's criteria against the files in its worktree. It sleeps between steps so that the progress is visible.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const createSlugSource = (titleExpression) => `import { words } from "./words.mjs";
export const slug = (title) => words(${titleExpression}).join("-").toLowerCase();`;

/** By module: the first draft and, if that is defective, the corrected one. */
const DRAFTS = {
  words: ["export const words = (text) => text.match(/[\\p{L}\\p{N}]+/gu) ?? [];"],
  slug: [createSlugSource("title"), createSlugSource('title.normalize("NFD").replace(/\\p{M}/gu, "")')],
  minutes: [
    `import { words } from "./words.mjs";
export const minutes = (text) => Math.ceil(words(text).length / 200);`,
  ],
  shorten: [
    `export const shorten = (text, most) =>
  text.length <= most ? text : text.slice(0, most).replace(/ \\S*$/, "") + "…";`,
  ],
  escaped: [`export const escaped = (text) => text.replace(/[<>&"']/g, (sign) => "&#" + sign.charCodeAt(0) + ";");`],
  link: [
    `import { escaped } from "./escaped.mjs";
import { shorten } from "./shorten.mjs";
import { slug } from "./slug.mjs";
export const link = (title) => "<a href='/" + slug(title) + "'>" + escaped(shorten(title, 40)) + "</a>";`,
  ],
};

const { returns, item, prompt } = JSON.parse(readFileSync(0, "utf8"));
const [file] = item.files;
const name = /(\w+)\.mjs$/.exec(file)[1];
const examples = item.criteria.map((criterion) => {
  const [, call, expected] = /^`(.+)` gives `(.+)`$/.exec(criterion);
  return { criterion, call, expected };
});

async function logProgress(text) {
  console.log(text);
  await sleep(item.size === "small" ? 400 : 650);
}

async function runWorker() {
  const rejected = prompt.includes('<feedback from="reviewer">');
  await logProgress(`${rejected ? "Correcting" : "Writing"} ${file}`);
  for (const directory of ["src", "test"]) mkdirSync(directory, { recursive: true });
  writeFileSync(file, `${DRAFTS[name].at(rejected ? -1 : 0)}\n`);
  await logProgress(`Writing test/${name}.test.mjs`);
  // A first draft tests only the first criterion, so a defect passes `verify` and reaches the reviewer.
  const testedExamples = rejected ? examples : examples.slice(0, 1);
  const checks = testedExamples.map(({ call, expected }) => `assert.deepEqual(${call}, ${expected});`);
  const imports = ['import assert from "node:assert/strict";', `import { ${name} } from "../${file}";`];
  writeFileSync(`test/${name}.test.mjs`, [...imports, "", ...checks, ""].join("\n"));
  return { outcome: "done", summary: `${rejected ? "Corrected" : "Added"} ${name}() in ${file}.`, concerns: [] };
}

async function runReviewer() {
  const helper = (await import(pathToFileURL(file)))[name];
  const criteria = [];
  for (const { criterion, call, expected } of examples) {
    await logProgress(`Trying ${call}`);
    const actual = JSON.stringify(new Function(name, `return ${call}`)(helper));
    criteria.push({ criterion, met: actual === expected, evidence: `${call} gave ${actual}` });
  }
  const findings = criteria
    .filter(({ met }) => !met)
    .map(({ criterion, evidence }) => ({
      file,
      line: 2,
      severity: "blocking",
      message: `${evidence}, but ${criterion}.`,
    }));
  const summary = `${criteria.length - findings.length} of ${criteria.length} criteria hold.`;
  return { verdict: findings.length > 0 ? "changes_requested" : "approve", summary, criteria, findings };
}

const usage = { input: 0, output: 0, cache_read: 0, cache_write: 0, usd: 0 };
console.log(JSON.stringify({ result: await (returns === "report" ? runWorker() : runReviewer()), usage }));
