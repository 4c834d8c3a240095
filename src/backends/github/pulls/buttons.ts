import {
  type CheckAction,
  getCheckActions,
  resolveCheckAction,
  resolveRepeatedReview,
} from "../../../engine/requests/pulls.ts";
import type { Item } from "../../../engine/state/item.ts";
import type { State } from "../../../engine/state/state.ts";
import { type Actor, hasWriteAccess } from "../api/access.ts";
import type { PullsContext } from "./context.ts";

export interface Button {
  identifier: string;
  label: string;
  description: string;
}

const BUTTON_TEXTS: Record<CheckAction, Omit<Button, "identifier">> = {
  rework: { label: "Rework", description: "Send it back to the worker" },
  review: { label: "Review again", description: "Have the reviewer look again" },
};

export function getCheckButtons(state: State): Button[] {
  return getCheckActions(state).map((identifier) => ({ identifier, ...BUTTON_TEXTS[identifier] }));
}

export function formatExternalId(state: State, item: Item): string {
  return `${state.started.run}/${item.id}`;
}

export interface ButtonClick {
  checkRunId: number;
  externalId: string;
  identifier: string;
  sender: Actor;
}

/** Records a click on a check run's button, at most once. The next wake-up acts on it. */
export async function recordButtonClick({ client, registry, open }: PullsContext, click: ButtonClick): Promise<void> {
  const [, run = "", item = ""] = /^([^/]+)\/(.+)$/s.exec(click.externalId) ?? [];
  await registry.refresh();
  if (!registry.state.runs.has(run) || !(await hasWriteAccess(client, click.sender))) return;
  const request = `button:${click.checkRunId}:${click.identifier}`;
  const journal = await open(run);
  const { subject } = journal.state.started;
  if (subject)
    await registry.transact((record, state) => {
      for (const event of resolveRepeatedReview(state, request, subject.pull, run)) record(event);
    });
  else
    await journal.transact((record, state) => {
      for (const event of resolveCheckAction(state, request, item, click.identifier)) record(event);
    });
}
