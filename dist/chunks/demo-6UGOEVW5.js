import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  formatUsageTable
} from "./chunk-AFJM6BC6.js";
import {
  renderHtmlReport
} from "./chunk-ARRNP2WB.js";
import {
  formatItemLogs
} from "./chunk-2K3LBYGD.js";
import {
  driveAndPrintStatus
} from "./chunk-F265RZA2.js";
import "./chunk-EDJK2IAZ.js";
import "./chunk-NCGTU6CO.js";
import "./chunk-EVPK6QWA.js";
import "./chunk-KTXRXRV4.js";
import {
  getLocalLocation
} from "./chunk-CXPXQ6WR.js";
import {
  printLine
} from "./chunk-GB3ADNOT.js";
import "./chunk-SON7XV5A.js";
import {
  prepareRun,
  startRun
} from "./chunk-POV4HAQD.js";
import "./chunk-DPI2K3YY.js";
import "./chunk-AOZE7RTJ.js";
import "./chunk-N64PVKLE.js";
import "./chunk-YLQJS2TA.js";
import "./chunk-ZKS5JD6D.js";
import "./chunk-L2JNRLCU.js";
import "./chunk-CVOD6EVO.js";
import "./chunk-RU35WR3M.js";
import "./chunk-MJ3MKS2S.js";
import "./chunk-LWH6UYPX.js";
import "./chunk-EUIRD334.js";
import "./chunk-7Q53O3NV.js";
import "./chunk-R7R4OW3N.js";
import "./chunk-5DJGEWMG.js";
import "./chunk-HU5S3DR3.js";
import "./chunk-LVCVNFAX.js";
import "./chunk-6XJXBLMN.js";
import "./chunk-GT7DKW6V.js";
import "./chunk-6PAK5HQD.js";
import "./chunk-GMIIUGWA.js";
import "./chunk-4OIYNBUF.js";
import "./chunk-6WOXVK5I.js";
import "./chunk-2PHZOOR3.js";
import "./chunk-ZHQ23OY5.js";
import "./chunk-TLZD6BXE.js";
import "./chunk-QMMRBAXI.js";
import "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import "./chunk-U72Z3NQK.js";
import {
  execa
} from "./chunk-DL2DPTKK.js";
import {
  createRunView
} from "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-IRGNIGM7.js";
import "./chunk-XJZQQUPV.js";
import "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import {
  formatSummary
} from "./chunk-MTDUBX37.js";
import "./chunk-TKTPAM2S.js";
import "./chunk-KQPKY3HI.js";
import "./chunk-2OI4Z2K3.js";
import "./chunk-Q2HH7DAV.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-IEZ5ZKZU.js";
import "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-HEIC4HQM.js";
import "./chunk-SNAWBS6P.js";
import "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/demo.ts
import { mkdtempSync, realpathSync, writeFileSync as writeFileSync2 } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { delimiter, dirname, join as join2 } from "node:path";

// src/demo/project.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// src/demo/agent.mjs?raw
var agent_default = '// This agent is NOT a model. As the worker it writes the code in DRAFTS; as the reviewer it evaluates each of the\n// item\'s criteria against the files in its worktree. It sleeps between steps so that the progress is visible.\nimport { mkdirSync, readFileSync, writeFileSync } from "node:fs";\nimport { setTimeout as sleep } from "node:timers/promises";\nimport { pathToFileURL } from "node:url";\n\nconst createSlugSource = (titleExpression) => `import { words } from "./words.mjs";\nexport const slug = (title) => words(${titleExpression}).join("-").toLowerCase();`;\n\n/** By module: the first draft and, if that is defective, the corrected one. */\nconst DRAFTS = {\n  words: ["export const words = (text) => text.match(/[\\\\p{L}\\\\p{N}]+/gu) ?? [];"],\n  slug: [createSlugSource("title"), createSlugSource(\'title.normalize("NFD").replace(/\\\\p{M}/gu, "")\')],\n  minutes: [\n    `import { words } from "./words.mjs";\nexport const minutes = (text) => Math.ceil(words(text).length / 200);`,\n  ],\n  shorten: [\n    `export const shorten = (text, most) =>\n  text.length <= most ? text : text.slice(0, most).replace(/ \\\\S*$/, "") + "\u2026";`,\n  ],\n  escaped: [`export const escaped = (text) => text.replace(/[<>&"\']/g, (sign) => "&#" + sign.charCodeAt(0) + ";");`],\n  link: [\n    `import { escaped } from "./escaped.mjs";\nimport { shorten } from "./shorten.mjs";\nimport { slug } from "./slug.mjs";\nexport const link = (title) => "<a href=\'/" + slug(title) + "\'>" + escaped(shorten(title, 40)) + "</a>";`,\n  ],\n};\n\nconst { returns, item, prompt } = JSON.parse(readFileSync(0, "utf8"));\nconst [file] = item.files;\nconst name = /(\\w+)\\.mjs$/.exec(file)[1];\nconst examples = item.criteria.map((criterion) => {\n  const [, call, expected] = /^`(.+)` gives `(.+)`$/.exec(criterion);\n  return { criterion, call, expected };\n});\n\nasync function logProgress(text) {\n  console.log(text);\n  await sleep(item.size === "small" ? 400 : 650);\n}\n\nasync function runWorker() {\n  const rejected = prompt.includes(\'<feedback from="reviewer">\');\n  await logProgress(`${rejected ? "Correcting" : "Writing"} ${file}`);\n  for (const directory of ["src", "test"]) mkdirSync(directory, { recursive: true });\n  writeFileSync(file, `${DRAFTS[name].at(rejected ? -1 : 0)}\\n`);\n  await logProgress(`Writing test/${name}.test.mjs`);\n  // A first draft tests only the first criterion, so a defect passes `verify` and reaches the reviewer.\n  const testedExamples = rejected ? examples : examples.slice(0, 1);\n  const checks = testedExamples.map(({ call, expected }) => `assert.deepEqual(${call}, ${expected});`);\n  const imports = [\'import assert from "node:assert/strict";\', `import { ${name} } from "../${file}";`];\n  writeFileSync(`test/${name}.test.mjs`, [...imports, "", ...checks, ""].join("\\n"));\n  return { outcome: "done", summary: `${rejected ? "Corrected" : "Added"} ${name}() in ${file}.`, concerns: [] };\n}\n\nasync function runReviewer() {\n  const helper = (await import(pathToFileURL(file)))[name];\n  const criteria = [];\n  for (const { criterion, call, expected } of examples) {\n    await logProgress(`Trying ${call}`);\n    const actual = JSON.stringify(new Function(name, `return ${call}`)(helper));\n    criteria.push({ criterion, met: actual === expected, evidence: `${call} gave ${actual}` });\n  }\n  const findings = criteria\n    .filter(({ met }) => !met)\n    .map(({ criterion, evidence }) => ({\n      file,\n      line: 2,\n      severity: "blocking",\n      message: `${evidence}, but ${criterion}.`,\n    }));\n  const summary = `${criteria.length - findings.length} of ${criteria.length} criteria hold.`;\n  return { verdict: findings.length > 0 ? "changes_requested" : "approve", summary, criteria, findings };\n}\n\nconst usage = { input: 0, output: 0, cache_read: 0, cache_write: 0, usd: 0 };\nconsole.log(JSON.stringify({ result: await (returns === "report" ? runWorker() : runReviewer()), usage }));\n';

// src/demo/plan.md?raw
var plan_default = '# Text helpers for a blog\n\nEach helper is one module in `src/`, with its test in `test/`.\n\n## Item 1: Split text into words\n\nFiles: src/words.mjs\nSize: small\n\n- [ ] `words("One, two  three!")` gives `["One","two","three"]`\n- [ ] `words("")` gives `[]`\n\n## Item 2: Make a slug from a title (depends_on: 1)\n\nFiles: src/slug.mjs\n\n- [ ] `slug("Hello, World!")` gives `"hello-world"`\n- [ ] `slug("Cr\xE8me br\xFBl\xE9e")` gives `"creme-brulee"`\n\n## Item 3: Estimate the reading time (depends_on: 1)\n\nFiles: src/minutes.mjs\nSize: small\n\n- [ ] `minutes("word ".repeat(450))` gives `3`\n\n## Item 4: Shorten text at a word\n\nFiles: src/shorten.mjs\n\n- [ ] `shorten("The quick brown fox", 12)` gives `"The quick\u2026"`\n- [ ] `shorten("Short", 12)` gives `"Short"`\n\n## Item 5: Escape text for HTML\n\nFiles: src/escaped.mjs\nSize: small\n\n- [ ] `escaped("<b>&</b>")` gives `"&#60;b&#62;&#38;&#60;/b&#62;"`\n\n## Item 6: Render a link to a post (depends_on: 2, 4, 5)\n\nFiles: src/link.mjs\n\n- [ ] `link("Salt & pepper")` gives `"<a href=\'/salt-pepper\'>Salt &#38; pepper</a>"`\n';

// src/demo/project.ts
var DEFINITION = `extends: wave
agents:
  default: { use: command, run: node agent.mjs }
verify: node --test
sandbox: off
`;
async function createSample(directory, env) {
  mkdirSync(join(directory, ".github"), { recursive: true });
  const files = { ".github/muster.yml": DEFINITION, "agent.mjs": agent_default, "plan.md": plan_default };
  for (const [path, text] of Object.entries(files)) writeFileSync(join(directory, path), text);
  const git = execa({ cwd: directory, env, extendEnv: false });
  await git`git init --quiet --initial-branch=main`;
  await git`git add .`;
  await git`git -c user.name=muster -c user.email=muster@localhost commit --quiet --message ${"Start the sample project"}`;
}

// src/cli/demo.ts
async function runDemoCommand() {
  const tempRoot = realpathSync(mkdtempSync(join2(tmpdir(), "muster-demo-")));
  const directory = join2(tempRoot, "blog");
  const env = {
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: tempRoot,
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1"
  };
  await createSample(directory, env);
  printLine("Six items on a sample project. The agent is a small program, not a model, so it uses no tokens.\n");
  let journal;
  const exitCode = await driveAndPrintStatus(await getLocalLocation(directory, env), {}, async (context) => {
    const quietContext = { ...context, observer: { warn: () => {
    } } };
    journal = await startRun(quietContext, await prepareRun(context, { plan: "plan.md" }));
    return journal;
  });
  if (!journal) return exitCode;
  const view = createRunView(journal.state);
  for (const { id } of view.items.filter(({ attempts }) => attempts > 1)) printLine(`
${formatItemLogs(view, id)}`);
  writeFileSync2(join2(tempRoot, "summary.md"), formatSummary(view, { links: null, job: null }));
  writeFileSync2(join2(tempRoot, "report.html"), renderHtmlReport(view, null));
  printLine(`
${formatUsageTable([view])}

The job summary   ${join2(tempRoot, "summary.md")}
The report        ${join2(tempRoot, "report.html")}
The repository    ${directory}  (try \`muster land\` there)`);
  return exitCode;
}
export {
  runDemoCommand
};
