import { type RequestFlags, recordRequest, resolveItemId } from "./record-request.ts";

export function runAnswerCommand(answerText: string, flags: RequestFlags & { item?: string }): Promise<number> {
  const name = flags.item === "plan" ? "run" : flags.item;
  return recordRequest(flags, answerText, (state, text) => ({
    type: "answer",
    item: name === undefined ? undefined : resolveItemId(state, name),
    text,
  }));
}
