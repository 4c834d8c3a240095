import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findRun,
  readRun
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  printLine
} from "./chunk-GB3ADNOT.js";
import {
  resolveRequest
} from "./chunk-VE2NGRCI.js";
import {
  findSecrets,
  redactSecrets
} from "./chunk-ZHQ23OY5.js";
import {
  listParkedTurns
} from "./chunk-QMMRBAXI.js";
import {
  formatItemName,
  formatNameList
} from "./chunk-IEZ5ZKZU.js";
import {
  ROOT_ITEM_ID,
  getItem
} from "./chunk-ENCAQXMS.js";
import {
  InputError
} from "./chunk-6BLC6SRI.js";

// src/cli/record-request.ts
function resolveItemId(state, name) {
  const issue = name.startsWith("#") && state.order.find((item) => `#${item.delivery.issue}` === name);
  const id = issue ? issue.id : name.replace(/^#/, "");
  if (state.items.has(id)) return id;
  if (name === "plan" && (state.items.size > 0 || state.started.given)) {
    throw new InputError(
      "Cannot reopen the plan: the run already has items. Reopen one of them, or cancel the run and start another."
    );
  }
  if (name === "plan" || name === "run" || name === ROOT_ITEM_ID) return ROOT_ITEM_ID;
  const validIds = formatNameList([...state.items.keys(), "run"], 20);
  throw new InputError(`Run ${state.started.run} has no item ${JSON.stringify(name)}. It has: ${validIds}.`);
}
function formatRefusal(run, request, { code, items = [] }) {
  const messages = {
    run_cancelled: `Run ${run} is cancelled. Start a new one.`,
    run_closed: `Run ${run} has ended. Label an item's issue \`muster:todo\`, or start a new run.`,
    item_ended: "That item has ended already.",
    empty_answer: "The answer is empty.",
    no_answer_pending: `${request.item === void 0 ? "Nothing waits for an answer" : "That item waits for no answer"}. \`muster status\` says what is needed.`,
    ambiguous_answer: `Several wait for an answer: ${formatNameList(items.map(formatItemName))}. Choose one with --item.`,
    nothing_to_retry: "Nothing has stopped.",
    nothing_to_review: "There is no unmerged change to review."
  };
  return messages[code];
}
async function recordRequest(flags, text, createRequest) {
  const foundRun = await findRun(flags.run, flags);
  const journal = await readRun(foundRun);
  let subject = "";
  await journal.transact((record, state) => {
    const request = createRequest(state, redactSecrets(text, findSecrets(process.env, state.definition.env)));
    const { events, refusal } = resolveRequest(state, request);
    if (refusal) throw new InputError(formatRefusal(foundRun.run, request, refusal));
    const answer = events.find((event) => event.type === "answered");
    const itemId = answer?.item ?? request.item ?? ROOT_ITEM_ID;
    const parkedTurn = listParkedTurns(foundRun.location.repo, state).find(({ item }) => item === itemId);
    subject = formatItemName(itemId);
    if (answer && getItem(state, itemId).progress.stop?.cause === "plan") subject += ", as the approval of its plan";
    if (parkedTurn) subject += `, whose parked turn is cancelled; its files remain in ${parkedTurn.worktree}`;
    for (const event of events) record(event);
  });
  printLine(`Recorded for ${subject}. \`muster resume ${foundRun.run}\` acts on it.`);
  return EXIT.done;
}

export {
  resolveItemId,
  recordRequest
};
