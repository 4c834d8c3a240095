import type { BoardTools } from "../agents/board-tools.ts";
import { getClaimError, getItemStatus, isDuplicateNote, toBoardRow } from "../engine/state/board.ts";
import type { Item } from "../engine/state/item.ts";
import type { State } from "../engine/state/state.ts";
import type { Journal } from "../journal/run.ts";
import type { Commit, Event } from "../schema/events.ts";

const MAX_LISTED_NOTES = 100;

function requireItem(state: State, id: string): Item {
  const item = state.items.get(id);
  if (!item) throw new Error(`There is no item ${JSON.stringify(id)}.`);
  return item;
}

/** Creates the board tools for one turn. `snapshot` is null unless the turn may hand off. */
export function createBoardTools(
  journal: Journal,
  lease: number,
  { item, role }: { item: string; role: string },
  snapshot: ((note: string) => Promise<Commit>) | null,
): BoardTools {
  const writeEvent = (decide: (state: State) => Event | null): Promise<void> =>
    journal.transact((record, state) => {
      if (state.leases[lease]?.endedAt !== null)
        throw new Error(`Cannot write to the board: lease ${lease} has ended.`);
      const event = decide(state);
      if (event) record(event);
    });
  const from = journal.state.items.has(item) ? `${role} of item ${item}` : role;
  return {
    get: () => ({
      you: item,
      items: [...journal.state.items.values()].map(toBoardRow),
      notes: journal.state.notes.slice(-MAX_LISTED_NOTES),
    }),
    async claim(id) {
      await writeEvent((state) => {
        const target = requireItem(state, id);
        const refusal = getClaimError({ status: getItemStatus(target), owner: target.progress.owner }, item);
        if (refusal) throw new Error(`Item ${id} cannot be claimed: ${refusal}.`);
        return target.progress.owner === item ? null : { type: "claimed", lease, item: id };
      });
      return `Item ${id} is yours until your turn ends.`;
    },
    async update(status, note) {
      await writeEvent(() => ({ type: "flagged", lease, blocked: status === "blocked", note }));
      return status === "blocked" ? "Your item stops for a person when your turn ends." : "Your item is in progress.";
    },
    async post(text, aboutItemId) {
      await writeEvent((state) => {
        const note = { from, item: aboutItemId === null ? null : requireItem(state, aboutItemId).id, text };
        return isDuplicateNote(state, note) ? null : { type: "noted", ...note };
      });
      return "Posted.";
    },
    handoff:
      snapshot &&
      (async (note) => {
        const head = await snapshot(note);
        await writeEvent(() => ({ type: "handed_off", lease, head, note }));
        return "Handed off. Finish the rest of your item.";
      }),
  };
}
