import type { Journal } from "../../../journal/run.ts";
import { type Reconciler, syncResource } from "../../reconciler.ts";
import type { IssueCache, ThreadsSnapshot } from "./cache.ts";
import { confirmCreation, createIssues } from "./create.ts";
import { deriveIssueEvents, hasStaleThreads } from "./events.ts";
import { type IssuesSnapshot, readIssuesSnapshot, readRunThreads } from "./poll.ts";
import { recoverIssueWrites } from "./recover-writes.ts";
import { advancePollCursor } from "./snapshot.ts";
import { addReactions, linkIssues, updateIssues } from "./sync.ts";
import { type IssueWrite, type IssueWriteKind, type IssueWriteOf, planIssueWrites } from "./writes.ts";

/** These are synced before the pull requests, whose text refers to the issues. */
export const CREATION_KINDS: IssueWriteKind[] = ["confirm_creation", "create"];
/** These are synced after the pull requests, whose results they report. */
export const UPDATE_KINDS: IssueWriteKind[] = ["react", "confirm", "update", "link"];

interface IssuesReconcilerOptions {
  /** The result of an earlier `readRunThreads`, for `readSnapshot` to use. */
  threads?: ThreadsSnapshot;
  /** Restricts `planWrites` to these kinds. */
  kinds?: IssueWriteKind[];
}

export function createIssuesReconciler(
  cache: IssueCache,
  { threads, kinds = [...CREATION_KINDS, ...UPDATE_KINDS] }: IssuesReconcilerOptions = {},
): Reconciler<IssuesSnapshot, IssueWrite> {
  const { client } = cache;
  return {
    readSnapshot: async ({ state }) =>
      readIssuesSnapshot(cache, state, threads ?? (await readRunThreads(cache, state))),
    deriveEvents: deriveIssueEvents,
    planWrites: (state) => planIssueWrites(state, client.webUrl, kinds),
    async applyWrites(journal, writes, signal) {
      const filterWrites = <Kind extends IssueWriteKind>(kind: Kind): IssueWriteOf<Kind>[] =>
        writes.filter((write): write is IssueWriteOf<Kind> => write.kind === kind);
      for (const { batch } of filterWrites("confirm_creation")) await confirmCreation(client, journal, batch);
      const newItemIds = filterWrites("create").map(({ id }) => id);
      await createIssues(client, journal, newItemIds, signal);
      await addReactions(client, journal, filterWrites("react"), signal);
      await recoverIssueWrites(cache, journal, filterWrites("confirm"));
      await updateIssues(cache, journal, filterWrites("update"), signal);
      await linkIssues(client, journal, filterWrites("link"), signal);
    },
  };
}

/** Records the users' requests in `threads`. Returns false if some of them were stale and must be read again. */
export async function pollIssues(cache: IssueCache, journal: Journal, threads: ThreadsSnapshot): Promise<boolean> {
  const reconciler = createIssuesReconciler(cache, { threads });
  const snapshot = await reconciler.readSnapshot(journal);
  let isComplete = true;
  await journal.transact((record, state) => {
    // Checked in the transaction, because another driver may have written to an issue since the read.
    isComplete &&= !hasStaleThreads(state, snapshot);
    for (const event of reconciler.deriveEvents(state, snapshot)) record(event);
  });
  if (isComplete) advancePollCursor(cache, journal.state.started.run, snapshot);
  return isComplete;
}

/** Plans each of `kinds` only after the previous one is applied, because its results change the plan. */
export async function syncIssues(
  cache: IssueCache,
  journal: Journal,
  kinds: IssueWriteKind[],
  signal: AbortSignal,
): Promise<void> {
  for (const kind of kinds) await syncResource(createIssuesReconciler(cache, { kinds: [kind] }), journal, signal);
}
