import { driveRun } from "../driver/drive.ts";
import { getBaseCommit, getItemsAndRoot, type State } from "../engine/state/state.ts";
import { planTrain } from "../engine/train/plan.ts";
import type { Journal } from "../journal/run.ts";
import { formatLandingResult } from "../report/landing.ts";
import type { Context } from "./context.ts";

/** Bounds the retries on a base that moves during every check. */
const MAX_ROUNDS_WITHOUT_MERGE = 5;

function countLandedItems(state: State): number {
  return getItemsAndRoot(state).filter((item) => item.delivery.landed).length;
}

/** Returns a value that changes whenever `backend.land` could have another result. */
function getLandingFingerprint(state: State): string {
  const { passing, failing, conflicting, isBaseFailing } = planTrain(state).landing;
  return JSON.stringify([
    getBaseCommit(state).commit,
    [passing.length, failing.length, conflicting.length, isBaseFailing],
    getItemsAndRoot(state).map(({ code, delivery, derived }) => [
      delivery.landed,
      derived.accepted && code.head?.commit,
    ]),
  ]);
}

/** Verifies and merges the accepted items. Returns the results as lines of text. */
export async function landRun(context: Context, journal: Journal): Promise<string[]> {
  const withdrawRequest = (): Promise<void> =>
    journal.transact((record, { train, closed }) => {
      if (train.isManualLanding && !closed) record({ type: "landing_requested", items: [], manual: false });
    });
  const lines = await landInRounds(context, journal).catch(async (error) => {
    // On a full disk this fails too, and must not replace `error`, which has the recovery steps.
    await withdrawRequest().catch(() => {});
    throw error;
  });
  const { isBaseFailing } = planTrain(journal.state).landing;
  await withdrawRequest();
  // Otherwise the tracking issue would still say that the run waits for the base, although the request is withdrawn.
  if (isBaseFailing && context.backend.shared) await driveRun(context, journal, { work: true });
  return lines;
}

/** In each round, the backend merges what is verified and requests the rest, and a driver takes the resulting steps. */
async function landInRounds(context: Context, journal: Journal): Promise<string[]> {
  const { backend, signal } = context;
  const driveSteps = (): Promise<void> => driveRun(context, journal, { work: backend.shared || "checks" });
  const initialCount = countLandedItems(journal.state);
  await driveSteps();
  const alreadyMergedCount = countLandedItems(journal.state) - initialCount;
  const mergedLines = new Set(alreadyMergedCount > 0 ? [`${alreadyMergedCount} had been merged already.`] : []);
  let unmergedLines: string[] = [];
  for (let roundsWithoutMerge = 0; !signal.aborted && roundsWithoutMerge < MAX_ROUNDS_WITHOUT_MERGE;) {
    const [previousCount, fingerprint] = [countLandedItems(journal.state), getLandingFingerprint(journal.state)];
    unmergedLines = [];
    // Formatted before driving, which can change the items that they refer to.
    for (const result of await backend.land(journal)) {
      const line = formatLandingResult(journal.state, result);
      if (result.outcome === "merged" || result.outcome === "already_merged") mergedLines.add(line);
      else unmergedLines.push(line);
    }
    await driveSteps();
    if (getLandingFingerprint(journal.state) === fingerprint) break;
    roundsWithoutMerge = countLandedItems(journal.state) > previousCount ? 0 : roundsWithoutMerge + 1;
  }
  return [...mergedLines, ...(signal.aborted ? ["Interrupted. To merge the rest, land again."] : unmergedLines)];
}
