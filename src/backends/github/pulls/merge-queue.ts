import type { RegistryEvent } from "../../../schema/repository-events.ts";
import { type ReviewCheck, writeCheck } from "./check.ts";
import { CHECK_NAME, getCheckResults } from "./ci.ts";
import type { PullsContext } from "./context.ts";
import type { ListedPull, MergeQueueRef } from "./listing.ts";
import { readAccessibleContexts } from "./read.ts";

/**
 * A merge queue requires each required check on its own commits too. Copies to each the result of the pull request that
 * it adds.
 */
export async function writeMergeQueueChecks(
  { client, registry }: PullsContext,
  queued: MergeQueueRef[],
  pulls: ListedPull[],
  events: RegistryEvent[],
): Promise<void> {
  const previous = registry.state.queueConclusions;
  const reported: Record<string, string> = {};
  for (const { name, target } of queued) {
    const lastConclusion = previous[target.oid];
    if (lastConclusion) reported[target.oid] = lastConclusion;
    const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(name)?.[1]);
    const pull = pulls.find((entry) => entry.number === number);
    if (!pull || (lastConclusion && lastConclusion !== "pending")) continue;
    const conclusions = getCheckResults(await readAccessibleContexts(client, pull.headRefOid)).flatMap((entry) =>
      entry.name === CHECK_NAME ? [entry.conclusion] : [],
    );
    const check = buildMergeQueueCheck(number, conclusions);
    if (check.conclusion !== lastConclusion) await writeCheck(client, target.oid, check);
    reported[target.oid] = check.conclusion;
  }
  if (Object.entries(reported).some(([commit, conclusion]) => previous[commit] !== conclusion))
    events.push({ type: "queue_checked", conclusions: reported });
}

function buildMergeQueueCheck(number: number, conclusions: (string | null)[]): ReviewCheck {
  const createCheck = (conclusion: ReviewCheck["conclusion"], title: string): ReviewCheck => ({
    conclusion,
    title,
    summary: `See the check on #${number}.`,
  });
  if (conclusions.includes(null)) return createCheck("pending", `It waits for the review of #${number}`);
  if (conclusions.some((result) => result !== "SUCCESS" && result !== "NEUTRAL"))
    return createCheck("failure", `#${number} is not approved`);
  // The commit status that accompanies a neutral check run is `success`.
  const approved = conclusions.includes("SUCCESS") && !conclusions.includes("NEUTRAL");
  return approved ? createCheck("success", `As on #${number}`) : createCheck("neutral", `#${number} was not reviewed`);
}
