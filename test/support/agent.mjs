// A scripted `command` agent: `node agent.mjs DIRECTORY`. It reads its rules from DIRECTORY/script.json and logs each
// turn to DIRECTORY/turns.jsonl. script.ts documents the rules.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const directory = process.argv[2];
const printJson = (line) => console.log(JSON.stringify(line));
const turn = JSON.parse(readFileSync(0, "utf8"));
const { role, returns, purpose, attempt, prompt } = turn;
const [item, title] = [turn.item?.id ?? null, turn.item?.title ?? null];

const logPath = join(directory, "turns.jsonl");
const nth = readFileSync(logPath, "utf8").split(JSON.stringify({ item, title, role }).slice(0, -1)).length;
appendFileSync(logPath, `${JSON.stringify({ item, title, role, nth, purpose, attempt, prompt, pid: process.pid })}\n`);

const turnValues = { item: [item, title], role: [role], nth: [nth], purpose: [purpose] };
const matchesTurn = (rule) =>
  Object.entries(turnValues).every(
    ([key, values]) => rule[key] === undefined || values.map(String).includes(String(rule[key])),
  );
const rule = Object.assign({}, ...JSON.parse(readFileSync(join(directory, "script.json"), "utf8")).filter(matchesTurn));

/** Returns the contents of the conflicted files, by path, with both sides kept. */
function resolveConflicts() {
  const paths = spawnSync("grep", ["-rl", "--exclude-dir=.git", "^<<<<<<< ", "."], { encoding: "utf8" }).stdout.split(
    "\n",
  );
  const stripMarkers = (path) =>
    readFileSync(path, "utf8")
      .replace(/^\|{7} .*?^(?=={7})/gms, "")
      .replace(/^(<{7} .*|={7}|>{7} .*)\n/gm, "");
  return Object.fromEntries(paths.filter(Boolean).map((path) => [path, stripMarkers(path)]));
}

function getDefaultFiles() {
  if (returns !== "report" || rule.block || rule.fail || rule.rateLimit) return {};
  const conflicts = purpose === "catch_up" ? resolveConflicts() : {};
  return Object.keys(conflicts).length ? conflicts : { [`item-${item ?? "all"}.txt`]: `${title}, turn ${nth}\n` };
}

function createVerdict() {
  const criteria = (turn.item?.criteria ?? []).map((criterion) => ({
    criterion,
    met: !rule.reject,
    evidence: `Checked: ${criterion}`,
  }));
  const finding = { file: `item-${item}.txt`, line: 1, severity: "blocking", message: rule.reject };
  if (rule.block) return { verdict: "questions_blocking", summary: rule.block, criteria, findings: [] };
  if (rule.reject)
    return { verdict: "changes_requested", summary: rule.reject, criteria, findings: rule.findings ?? [finding] };
  return { verdict: "approve", summary: "It does what was asked.", criteria, findings: rule.findings ?? [] };
}

const defaultItem = {
  id: "1",
  title: "The whole goal",
  body: "",
  depends_on: [],
  files: [],
  criteria: ["it works"],
  size: "small",
  risk: "normal",
};
const resultFactories = {
  plan: () => ({ questions: [], spec: "One item does it.", items: [defaultItem] }),
  report: () => ({ outcome: rule.block ? "blocked" : "done", summary: rule.block ?? `Did ${title}.`, concerns: [] }),
  verdict: createVerdict,
  standup: () => ({ verdict: "all_done", summary: "All is done.", reopen: [] }),
  text: () => "Some text.",
};

for (const [path, text] of Object.entries(rule.write ?? getDefaultFiles())) {
  mkdirSync(dirname(path), { recursive: true });
  if (text === null) rmSync(path, { force: true });
  else writeFileSync(path, text);
}
if (rule.run) spawnSync("sh", ["-c", rule.run], { stdio: "inherit" });
if (rule.handoff) printJson({ handoff: rule.handoff });
while (rule.gate && !existsSync(join(directory, `gate-${rule.gate}`))) {
  if (!existsSync(logPath)) process.exit(1);
  await sleep(30);
}
if (rule.fail) {
  console.error(rule.fail);
  process.exitCode = 1;
} else if (rule.rateLimit) printJson({ error: "rate_limit", retry_after: rule.rateLimit });
else printJson({ result: rule.result ?? resultFactories[returns](), usage: rule.usage });
