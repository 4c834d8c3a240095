import { createRunLog, type Journal } from "../journal/run.ts";
import type { Store } from "../journal/store.ts";
import { renderQuestions } from "../prompts/questions.ts";
import { InputError } from "../util/errors.ts";

/** Creates a journal without reading `store`. Its first event must be `started`. */
export function createJournal(store: Store, run: string): Journal {
  return createRunLog(store, run, renderQuestions);
}

export async function openJournal(store: Store, run: string): Promise<Journal> {
  const journal = createJournal(store, run);
  if (/^[a-z0-9]+(-[a-z0-9]+)*$/.test(run)) await journal.refresh();
  if (journal.length === 0) throw new InputError(`There is no run ${JSON.stringify(run)}. \`muster runs\` lists them.`);
  return journal;
}
