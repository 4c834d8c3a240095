import { type RequestFlags, recordRequest, resolveItemId } from "./record-request.ts";

export function runReopenCommand(name: string, flags: RequestFlags & { note?: string }): Promise<number> {
  return recordRequest(flags, flags.note ?? "", (state, note) => ({
    type: "reopen",
    item: resolveItemId(state, name),
    note,
  }));
}
