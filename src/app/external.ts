import { getTurnStage } from "../engine/fold/turns.ts";
import type { Journal } from "../journal/run.ts";
import type { Event } from "../schema/events.ts";
import type { ResultKind } from "../schema/results.ts";
import { getParkedLease } from "../steps/parked.ts";
import { InputError } from "../util/errors.ts";
import type { Context } from "./context.ts";

/**
 * Ends the parked turn of `item` with the result `value`, which is validated like any agent's. `resume` continues the
 * run.
 */
export async function completeExternalTurn(
  context: Context,
  journal: Journal,
  { item, returns, value }: { item: string; returns?: ResultKind; value: unknown },
): Promise<Event> {
  const { state } = journal;
  const lease = getParkedLease(state, item);
  const expectedKind = getTurnStage(state, lease.step).returns ?? "text";
  if (returns !== undefined && returns !== expectedKind)
    throw new InputError(`Item ${item} waits for a ${expectedKind}, not a ${returns}.`);
  await context.executor.park(journal, lease.id);
  const endEvent = await context.executor.unpark(journal, lease.id, value);
  await journal.transact((record, draft) => {
    if (draft.leases[lease.id]?.endedAt !== null) throw new InputError(`The turn of item ${item} has already ended.`);
    record(endEvent);
  });
  return endEvent;
}
