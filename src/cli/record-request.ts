// Shared by the commands that record a user's request.
import type { Refusal, Request } from "../engine/requests/request.ts";
import { resolveRequest } from "../engine/requests/resolve.ts";
import { getItem, ROOT_ITEM_ID, type State } from "../engine/state/state.ts";
import { formatItemName, formatNameList } from "../report/display-text.ts";
import { findSecrets, redactSecrets } from "../sandbox/secrets.ts";
import { listParkedTurns } from "../steps/parked.ts";
import { InputError } from "../util/errors.ts";
import { findRun, readRun } from "./run-locations.ts";
import { EXIT, printLine } from "./terminal.ts";

export interface RequestFlags {
  local?: boolean;
  run?: string;
}

export function resolveItemId(state: State, name: string): string {
  const issue = name.startsWith("#") && state.order.find((item) => `#${item.delivery.issue}` === name);
  const id = issue ? issue.id : name.replace(/^#/, "");
  if (state.items.has(id)) return id;
  if (name === "plan" && (state.items.size > 0 || state.started.given)) {
    throw new InputError(
      "Cannot reopen the plan: the run already has items. Reopen one of them, or cancel the run and start another.",
    );
  }
  if (name === "plan" || name === "run" || name === ROOT_ITEM_ID) return ROOT_ITEM_ID;
  const validIds = formatNameList([...state.items.keys(), "run"], 20);
  throw new InputError(`Run ${state.started.run} has no item ${JSON.stringify(name)}. It has: ${validIds}.`);
}

function formatRefusal(run: string, request: Request, { code, items = [] }: Refusal): string {
  const messages: Record<Refusal["code"], string> = {
    run_cancelled: `Run ${run} is cancelled. Start a new one.`,
    run_closed: `Run ${run} has ended. Label an item's issue \`muster:todo\`, or start a new run.`,
    item_ended: "That item has ended already.",
    empty_answer: "The answer is empty.",
    no_answer_pending: `${request.item === undefined ? "Nothing waits for an answer" : "That item waits for no answer"}. \`muster status\` says what is needed.`,
    ambiguous_answer: `Several wait for an answer: ${formatNameList(items.map(formatItemName))}. Choose one with --item.`,
    nothing_to_retry: "Nothing has stopped.",
    nothing_to_review: "There is no unmerged change to review.",
  };
  return messages[code];
}

/** Records one request for an item. Redacts secrets from `text`, because the journal can be public. */
export async function recordRequest(
  flags: RequestFlags,
  text: string,
  createRequest: (state: State, text: string) => Request,
): Promise<number> {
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
