import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Command
} from "./chunk-7AJII6I3.js";
import {
  findRun,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  printJson
} from "./chunk-GB3ADNOT.js";
import {
  checkResult
} from "./chunk-ZKS5JD6D.js";
import {
  formatValidationErrors,
  getValidationErrors,
  loadDefinition,
  readInputFile
} from "./chunk-LWH6UYPX.js";
import "./chunk-EUIRD334.js";
import {
  flattenStages
} from "./chunk-5DJGEWMG.js";
import "./chunk-TLZD6BXE.js";
import {
  getParkedLease
} from "./chunk-QMMRBAXI.js";
import {
  buildTurnInput
} from "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import {
  openRepo
} from "./chunk-U72Z3NQK.js";
import "./chunk-DL2DPTKK.js";
import {
  createItemView
} from "./chunk-S4IQAUP7.js";
import {
  applyStatusTransition
} from "./chunk-QC3NCD4A.js";
import {
  Status
} from "./chunk-2DGL6EHW.js";
import {
  getRuleStopKind,
  getStageRules,
  isFanOut
} from "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-IRGNIGM7.js";
import {
  suggestAlternative
} from "./chunk-XJZQQUPV.js";
import "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-QROXQ7OG.js";
import {
  Optional,
  Text,
  defineNullable,
  defineStrictObject
} from "./chunk-RHHJRTSJ.js";
import {
  getItem
} from "./chunk-ENCAQXMS.js";
import "./chunk-5SWPIDPY.js";
import "./chunk-SNAWBS6P.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import "./chunk-GZDX4AY7.js";

// src/cli/engine.ts
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";

// src/cli/engine-commands.ts
var RETURNS_BY_KIND = {
  report: ["report", "plan", "text"],
  verdict: ["verdict", "standup"]
};
var Transition = defineStrictObject({
  status: Status,
  owner: Optional(defineNullable(Text)),
  to: Status,
  by: Text
});
async function resolveResultEvent(returns, input, flags) {
  const attempt = Number(flags.attempt);
  if (!Number.isInteger(attempt) || attempt < 1)
    throw new InputError(`--attempt must be a positive integer, got "${flags.attempt}".`);
  const root = (await openRepo(process.cwd(), process.env).catch(() => null))?.checkout ?? process.cwd();
  const { name, stages } = await loadDefinition({
    read: (path) => readInputFile(root, path),
    workflow: flags.workflow
  });
  const { stage, ancestors = [] } = flattenStages(stages).find(
    ({ stage: stage2 }) => Object(stage2).returns === returns && stage2.id === (flags.stage ?? stage2.id)
  ) ?? {};
  if (stage?.kind !== "agent_turn") {
    throw new InputError(
      `The workflow "${name}" has no stage ${flags.stage ? `"${flags.stage}" ` : ""}that returns a ${returns}.`
    );
  }
  const loop = ancestors.at(-1);
  const inLoop = loop?.kind === "loop" && !isFanOut(loop);
  const maxIterations = inLoop ? Array.isArray(loop.over) ? loop.over.length : loop.max_iterations ?? Infinity : null;
  const rules = new Map(Object.entries(getStageRules(stage, inLoop)));
  const field = returns === "report" ? "outcome" : "verdict";
  const resultValue = String(Object(input)[field] ?? "");
  const rule = rules.get(resultValue);
  if (!rule)
    throw new InputError(
      `"${resultValue}" is no ${field} of "${stage.id}". ${suggestAlternative(resultValue, [...rules.keys()])}`
    );
  const stopCause = getRuleStopKind(rule, maxIterations === null ? null : maxIterations - attempt);
  return {
    stage: stage.id,
    event: stopCause ? "stop" : rule.action,
    board_status: stopCause ? "blocked" : rule.board_status ?? null,
    exhausted: stopCause === "exhausted"
  };
}
function applyBoardTransition(input) {
  const errors = getValidationErrors(Transition, input);
  if (errors.length > 0) throw new InputError(`Invalid transition JSON: ${formatValidationErrors(errors)}.`);
  const { status, owner = null, to, by } = input;
  const result = applyStatusTransition({ status, owner }, to, by);
  if ("refused" in result) throw new InputError(`Cannot change the status from ${status} to ${to}: ${result.refused}.`);
  return result;
}
function getParkedTurnInput(state, kind, id) {
  const lease = getParkedLease(state, id);
  const turnInput = buildTurnInput(state, lease.step);
  if (RETURNS_BY_KIND[kind].includes(turnInput.returns)) return turnInput;
  throw new InputError(`Item ${id} waits for a ${turnInput.returns}, not a ${kind}.`);
}
function getDefaultExpectations(returns) {
  const allowedValues = Object.keys(getStageRules({ id: returns, kind: "agent_turn", role: returns, returns }, true));
  return { returns, expects: { words: allowedValues, criteria: [], itemIds: [] } };
}
async function validateSubmittedResult(kind, input, flags) {
  const { returns, expects } = flags.item === void 0 ? getDefaultExpectations(kind) : getParkedTurnInput((await readRun(await findRun(flags.run, flags))).state, kind, flags.item);
  const validation = checkResult(returns, input, expects);
  if ("problem" in validation) throw new InputError(`The ${returns} is not valid: ${validation.problem}.`);
  return { valid: true, [returns]: validation.result.value };
}
async function submitParkedTurnResult(kind, value, flags) {
  const [{ openRun }, { completeExternalTurn }] = await Promise.all([
    import("./context-IRDKN7IY.js"),
    import("./external-2GB44P6O.js")
  ]);
  const { item = "" } = flags;
  const { context, journal } = await openRun(flags.run, flags);
  const { returns } = getParkedTurnInput(journal.state, kind, item);
  const endEvent = await completeExternalTurn(context, journal, { item, returns, value });
  const { status, stage, reason } = createItemView(journal.state, getItem(journal.state, item));
  const failure = endEvent.type === "turned" && "failure" in endEvent.answer ? endEvent.answer.failure.message : null;
  return { run: journal.state.started.run, item, status, stage, reason, failure };
}

// src/cli/engine.ts
async function readJson(file) {
  if (file === void 0 && process.stdin.isTTY)
    throw new InputError("No input: pass a JSON file, or pipe JSON to standard input.");
  try {
    return JSON.parse((await (file === void 0 ? text(process.stdin) : readFile(file, "utf8"))).trim());
  } catch (error) {
    throw new InputError(`${file ?? "Standard input"} cannot be read as JSON: ${getErrorMessage(error)}`);
  }
}
function createEngineCommand() {
  const engine = new Command("engine").description("JSON commands for an external coordinator").addHelpText(
    "after",
    '\nEach reads JSON from the file or from standard input. Invalid input prints {"error": \u2026}, with exit code 2.'
  ).addHelpText("afterAll", "\nExample:\n  muster engine write-verdict verdict.json --item 3").exitOverride();
  const addSubcommand = (name, description, handler) => engine.command(`${name} [file]`).description(description).action(async (file, flags) => {
    try {
      printJson(await handler(await readJson(file), flags));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printJson({ error: error.message });
      process.exitCode = EXIT.badInput;
    }
  });
  const addRunOptions = (command) => command.option("--run <run>", "the run (default: the latest)").option("--local", "use only runs in this clone");
  for (const [returns, field] of [
    ["verdict", "verdict"],
    ["report", "outcome"]
  ]) {
    addSubcommand(
      `${field}-to-event`,
      `say where {"${field}": \u2026} leads`,
      (input, flags) => resolveResultEvent(returns, input, flags)
    ).option("--workflow <name|file>", "override the definition's workflow").option("--stage <id>", `the stage whose rules apply (default: the first that returns a ${returns})`).option("--attempt <number>", "the iteration of the loop that contains the stage", "1");
    addRunOptions(
      addSubcommand(
        `validate-${returns}`,
        `check a ${returns}`,
        (input, flags) => validateSubmittedResult(returns, input, flags)
      )
    ).option("--item <item>", "also check it against this item's parked turn");
    addRunOptions(
      addSubcommand(
        `write-${returns}`,
        `end a parked turn with a ${returns}`,
        (input, flags) => submitParkedTurnResult(returns, input, flags)
      )
    ).requiredOption("--item <item>", "the item whose turn is parked");
  }
  addSubcommand("transition", 'apply {"status", "owner", "to", "by"} to an item of a board', applyBoardTransition);
  return engine;
}
export {
  createEngineCommand
};
