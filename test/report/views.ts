// Fixtures: views of runs simulated with the real engine.
import { createRunView } from "../../src/engine/view/view.ts";
import { createTurnScript, startSimulatedRun } from "../engine/support.ts";
import { createItemSpec } from "../support/simulate-engine.ts";

export const LINKS = { repository: "https://github.example/acme/shop" };
export const MINUTE = 60_000;

export const createUsage = (input, usd) => ({ input, output: input / 10, cache_read: input * 4, cache_write: 0, usd });
const createTurnResult = (minutes, value = {}) => ({
  ms: minutes * MINUTE,
  usage: createUsage(minutes * 1000, minutes / 20),
  value,
});

const ITEMS = [
  ["Define the export format", [], "Every field has a name and a type"],
  ["Write orders as CSV", ["1"], "A comma inside a field is quoted"],
  ["Write orders as JSON lines", ["1"], "One order on each line"],
  ["Filter orders by date", [], "The last day is included"],
  ["Add the export command", ["2", "3", "4"], "It exits with 2 on an unknown format"],
  ["Document exporting", ["1"], "Each format has an example"],
].map(([title, depends_on, criterion], index) =>
  createItemSpec(index + 1, { title, depends_on, criteria: [criterion] }),
);

const REJECTION = {
  verdict: "changes_requested",
  summary: "Fields are joined without quoting.",
  criteria: [{ criterion: "A comma inside a field is quoted", met: false, evidence: "Smith, J. became two columns" }],
  findings: [{ file: "src/csv.js", line: 12, severity: "blocking", message: "Quote fields that hold a comma." }],
};

/** Starts a run of six items, in which item 2 is rejected once. The critical path is 1, 2, 5. */
export function startShopRun({ yaml = "extends: wave", answers = {}, ...options } = {}) {
  const getScriptedResult = createTurnScript({
    "1 work": createTurnResult(4),
    "2 work": [createTurnResult(9), createTurnResult(5)],
    "2 review": [createTurnResult(3, REJECTION), createTurnResult(2)],
    "3 work": createTurnResult(7),
    "4 work": createTurnResult(11),
    "5 work": createTurnResult(12),
    ...answers,
  });
  return startSimulatedRun(
    `${yaml}\nverify: npm test`,
    ITEMS,
    (step, turnInput) => getScriptedResult(step, turnInput) ?? createTurnResult(3),
    {
      goal: "Let shops export their orders",
      script: { verifyMs: 20_000 },
      ...options,
    },
  );
}

export async function getFinishedView(run) {
  return createRunView((await run).finish().state);
}

/** Links every item to an issue and a pull request, as in a run on GitHub. */
export function linkIssuesAndPulls(run) {
  run.record({ type: "linked", item: "(run)", issue: 1 });
  for (const [index, item] of [...run.state.items.values()].entries())
    run.record({
      type: "linked",
      item: item.id,
      issue: 2 + index,
      ...(item.delivery.publish && { pull: 2000 + index }),
    });
  return createRunView(run.state);
}

export const HOSTILE_TEXTS = [
  '<script>alert(1)</script><img src=x onerror="alert(1)">',
  "@everyone Fixes #1, closes acme/shop#2, resolves GH-3",
  "<!-- muster:item 1 --> </details> &amp;",
  "a | b \\| `c` ``` ~~d~~ **e** _f_ [g](https://evil.example) ![h](i)",
  '"]; click n0 call alert() %%{init:{}}%% end style n0 fill:#f00;',
  "##[error]no\n::set-output name=a::b\r::error::c",
  "\u001b[2J\u001b]0;title\u0007\u009b31m red \u202edesrever",
  '=HYPERLINK("x"),+1;-2',
  "$(id) {{ goal }} $x$ $$y$$ fa:fa-user",
  "1. 漢字 😀 snake_case direction TB",
];

/** Starts a run with hostile text in every field that users and agents write. */
export function startHostileRun() {
  const hostileText = HOSTILE_TEXTS.join("\n");
  const items = HOSTILE_TEXTS.map((title, index) =>
    createItemSpec(index === 0 ? '<b>"@x|' : index, {
      title,
      body: hostileText,
      criteria: [title],
      depends_on: index > 6 ? ["6"] : [],
    }),
  );
  const findings = [{ file: hostileText, line: 1, severity: "blocking", message: hostileText }];
  const getTurnResult = (step, { returns }) => {
    if (returns === "plan")
      return createTurnResult(1, { spec: hostileText, questions: [{ question: hostileText, default: hostileText }] });
    if (returns === "report") return createTurnResult(2, { summary: hostileText, concerns: [hostileText] });
    const shouldReject = returns === "verdict" && (step.item === "1" || step.item === items[0].id);
    return createTurnResult(
      1,
      shouldReject ? { verdict: "changes_requested", summary: hostileText, findings } : { summary: hostileText },
    );
  };
  return startSimulatedRun("extends: team", items, getTurnResult, { given: false, goal: hostileText, shared: true });
}

/**
 * Starts a run of `count` items with long titles and up to three dependencies each. `isBlocked` selects the items that
 * block.
 */
export function startLargeRun(count, isBlocked = () => false) {
  const items = Array.from({ length: count }, (_, index) =>
    createItemSpec(index + 1, {
      title: `${index + 1} ${"漢<&>|*😀".repeat(30)}`,
      depends_on: [50, 51, 77].filter((offset) => index >= offset + 200).map((offset) => String(index + 1 - offset)),
    }),
  );
  const blockedReport = { outcome: "blocked", summary: "<漢>".repeat(2000) };
  const getTurnResult = (step) =>
    createTurnResult(2, step.role === "worker" && isBlocked(Number(step.item)) ? blockedReport : {});
  return startSimulatedRun("extends: wave\nlimits: { concurrency: 50, usd: 9999 }", items, getTurnResult, {
    shared: true,
  });
}
