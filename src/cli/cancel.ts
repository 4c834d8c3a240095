import { driveRun } from "../driver/drive.ts";
import { resolveRequest } from "../engine/requests/resolve.ts";
import { ROOT_ITEM_ID } from "../engine/state/state.ts";
import { openRun } from "./context.ts";
import { EXIT, printLine } from "./terminal.ts";

export async function runCancelCommand(id: string | undefined, flags: { local?: boolean }): Promise<number> {
  const { context, journal } = await openRun(id, flags);
  await journal.transact((record, state) => {
    for (const event of resolveRequest(state, { type: "cancel", item: ROOT_ITEM_ID }).events) record(event);
  });
  await driveRun(context, journal, { work: false });
  const { started, cancelled } = journal.state;
  printLine(
    `Run ${started.run} ${cancelled ? "is cancelled" : "had ended already"}. Its branches and its journal stay.`,
  );
  return EXIT.done;
}
