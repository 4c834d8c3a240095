import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { TObject, TUnion } from "typebox";
import { cloneGraph } from "../util/clone.ts";
import { getErrorMessage } from "../util/errors.ts";
import { validateEntry } from "./check.ts";
import type { Store } from "./store.ts";
import { upgradeLine } from "./upgrade/upgrade.ts";

type Transaction<S, E> = (record: (event: E) => void, state: S) => void;

export interface Log<S, E> {
  /** The state derived from the saved events. */
  readonly state: S;
  /** The number of saved events. */
  readonly length: number;
  /** Reads the events that other writers have appended. */
  refresh(): Promise<void>;
  append(...events: E[]): Promise<void>;
  /**
   * Appends the events that `transaction` records. If another writer appends first, `transaction` runs again. It
   * receives a draft of the state, which each `record` call updates immediately. Concurrent calls share one write.
   */
  transact(transaction: Transaction<S, E>): Promise<void>;
}

/** The event schema and reducer of one type of log. */
export interface LogType<S, E> {
  events: TUnion<TObject[]>;
  /** Mutates `state`, which is undefined before the first event. */
  apply(state: S | undefined, entry: E & { at: number }): S;
  createInitialState(): S | undefined;
  /** Returns the commits that `event` references. */
  getCommits(event: E): string[];
  /**
   * Returns events that follow from `state`, after an entry with the timestamp `at`. They are appended with a new entry,
   * and only applied after one that `isStored`.
   */
  deriveEvents?(state: S, at: number, isStored: boolean): E[];
}

interface PendingTransaction<S, E> {
  transaction: Transaction<S, E>;
  resolve(): void;
  reject(error: unknown): void;
}

const MAX_WRITE_CONFLICTS = 200;

export function createLog<S, E>(store: Store, name: string, logType: LogType<S, E>): Log<S, E> {
  type Entry = E & { at: number };
  let entryCount = 0;
  let head: string | null = null;
  let savedState = logType.createInitialState();
  /** `savedState` plus the events being written. Null until it is needed, and after a failed transaction or write. */
  let draft: { state: S | undefined } | null = null;
  let corruptionError: Error | null = null;
  let queued: PendingTransaction<S, E>[] = [];
  const runSerially = pLimit(1);

  function applyStoredEntry(entry: Entry): S {
    if (draft) draft.state = logType.apply(draft.state, entry);
    savedState = logType.apply(savedState, entry);
    return savedState;
  }

  async function readNewEntries(): Promise<void> {
    if (corruptionError) throw corruptionError;
    const readResult = await store.read(name, head);
    try {
      for (const line of readResult.batches.flatMap((batch) => batch.split("\n").filter(Boolean))) {
        const entry = validateEntry<Entry>(logType.events, upgradeLine(JSON.parse(line)));
        const state = applyStoredEntry(entry);
        for (const event of logType.deriveEvents?.(state, entry.at, true) ?? [])
          applyStoredEntry({ ...event, at: entry.at });
        entryCount++;
      }
    } catch (error) {
      corruptionError = new Error(
        `The journal "${name}" cannot be read at event ${entryCount + 1}: ${getErrorMessage(error)}.`,
      );
      throw corruptionError;
    }
    head = readResult.head;
  }

  /**
   * Returns the entries that `pendingTransactions` record. One that throws is rejected and removed, and its events are
   * discarded.
   */
  function runTransactions(pendingTransactions: Set<PendingTransaction<S, E>>): Entry[] {
    draft ??= { state: cloneGraph(savedState) };
    const currentDraft = draft;
    const newEntries: Entry[] = [];
    const addEntry = (event: E): S => {
      const entry = validateEntry<Entry>(logType.events, JSON.parse(JSON.stringify({ ...event, at: Date.now() })));
      currentDraft.state = logType.apply(currentDraft.state, entry);
      newEntries.push(entry);
      return currentDraft.state;
    };
    const record = (event: E): void => {
      const state = addEntry(event);
      for (const derivedEvent of logType.deriveEvents?.(state, Date.now(), false) ?? []) addEntry(derivedEvent);
    };
    for (const pending of pendingTransactions) {
      try {
        pending.transaction(record, currentDraft.state as S);
      } catch (error) {
        pending.reject(error);
        pendingTransactions.delete(pending);
        draft = null;
        return runTransactions(pendingTransactions);
      }
    }
    return newEntries;
  }

  async function writeBatch(pendingTransactions: Set<PendingTransaction<S, E>>): Promise<void> {
    if (corruptionError) throw corruptionError;
    for (let conflictCount = 0; conflictCount < MAX_WRITE_CONFLICTS; conflictCount++) {
      const newEntries = runTransactions(pendingTransactions);
      if (newEntries.length === 0) return;
      const batch = newEntries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
      const newHead = await store.append(name, head, batch, [...new Set(newEntries.flatMap(logType.getCommits))]);
      if (newHead !== null) {
        head = newHead;
        for (const entry of newEntries) savedState = logType.apply(savedState, entry);
        entryCount += newEntries.length;
        return;
      }
      draft = null;
      if (conflictCount > 0) await sleep(Math.random() * Math.min(25 * 2 ** conflictCount, 2000));
      await readNewEntries();
    }
    throw new Error(
      `Cannot write to the journal "${name}" after ${MAX_WRITE_CONFLICTS} conflicts with other writers. Lower \`runners\`, and resume.`,
    );
  }

  async function flush(): Promise<void> {
    const pendingTransactions = new Set(queued);
    queued = [];
    try {
      await writeBatch(pendingTransactions);
      for (const pending of pendingTransactions) pending.resolve();
    } catch (error) {
      draft = null;
      for (const pending of pendingTransactions) pending.reject(error);
    }
  }

  function transact(transaction: Transaction<S, E>): Promise<void> {
    return new Promise((resolve, reject) => {
      if (queued.push({ transaction, resolve, reject }) === 1) void runSerially(flush);
    });
  }

  return {
    get state(): S {
      if (corruptionError || savedState === undefined)
        throw corruptionError ?? new Error(`The journal "${name}" is empty.`);
      return savedState;
    },
    get length(): number {
      return entryCount;
    },
    refresh: () => runSerially(readNewEntries),
    transact,
    append: (...events) =>
      transact((record) => {
        for (const event of events) record(event);
      }),
  };
}
