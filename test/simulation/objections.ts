// Users' objections to a merge, and an account of them that is independent of muster's.
import { listOpinionatedReviews } from "../support/github/model/pulls.ts";
import { filterListed, type PullIssue } from "../support/github/model/state.ts";
import { getBranchItemKey, type World } from "./world.ts";

const BLOCKING_LABELS = ["do-not-merge", "muster:blocked"];

export function labelPull(world: World, { number }: PullIssue) {
  const label = world.random.pick(BLOCKING_LABELS);
  world.triageUser.label(number, label);
  world.log("mallory", () => `#${number}: ${label}`);
}

/** Opens an issue outside the run that blocks issue `number`. */
export function addExternalBlocker(world: World, number: number) {
  const blocker = world.repo.issues[world.alice.openIssue("A prerequisite") - 1];
  world.createdByUsers.add(blocker);
  world.externalBlockers.set(blocker, number);
  world.alice.block(number, blocker.number);
  world.log("alice", () => `#${number}: is blocked by #${blocker.number}`);
}

export function editIssue(world: World, number: number) {
  const { body } = world.repo.issues[number - 1];
  world.alice.edit(number, { body: `A requirement of ${Date.now()}.\n\n${body}` });
  world.editedAt.set(number, Date.now());
  world.log("alice", () => `#${number}: edits its text`);
}

/** Merges a pull request of Bob's that closes issue `number` with a keyword. */
export function mergeTeammateFix(world: World, number: number) {
  const name = `fix-${world.repo.issues.length}`;
  const pullNumber = world.bob.openPull({ head: name, body: `Fixes #${number}`, files: { [name]: "fixed\n" } });
  world.bob.merge(pullNumber, { deleteBranch: "api" });
}

/** Returns false if no external blocker is open. */
export function closeExternalBlockers(world: World): boolean {
  const openBlockers = [...world.externalBlockers.keys()].filter(({ state }) => state === "open");
  for (const { number } of openBlockers) {
    world.alice.close(number, "completed");
    world.log("alice", () => `#${number}: closes the blocker`);
  }
  return openBlockers.length > 0;
}

/** Returns the objections to merging `issue` that GitHub's API shows now. */
export function listVisibleObjections(world: World, issue: PullIssue): string[] {
  const [runId, itemId] = getBranchItemKey(world, issue.pull.head).split("/");
  const itemIssue = world.repo.issues[world.runs.get(runId).state.items.get(itemId)?.delivery.issue - 1];
  const reviews = filterListed(world.github, listOpinionatedReviews(issue));
  const blockers = [...world.externalBlockers].filter(
    ([{ state }, number]) => state === "open" && number === itemIssue?.number,
  );
  const editedAt = world.editedAt.get(itemIssue?.number);
  const isEditReviewed = world.approvals.some(
    ({ by, startedAt }) => by === `${runId}/${itemId}` && startedAt >= editedAt,
  );
  return [
    ...(editedAt && !isEditReviewed ? [`the edit at ${editedAt}`] : []),
    ...(reviews.some(({ state }) => state === "CHANGES_REQUESTED") ? ["a request for changes"] : []),
    ...issue.labels.flatMap(({ name }) => (BLOCKING_LABELS.includes(name) ? [`the label ${name}`] : [])),
    ...(itemIssue?.state === "closed" ? ["its closed issue"] : []),
    ...blockers.map(([{ number }]) => `the blocker #${number}`),
  ];
}
