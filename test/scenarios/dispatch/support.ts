import { expect } from "vitest";
import { createWorld, type World } from "../../support/world.ts";

/** Creates a world whose jobs poll every 30 s, as on GitHub. This also reduces CPU load. */
export const createSlowPollingWorld = (options = {}) =>
  createWorld({ ...options, env: { MUSTER_POLL_MS: "30000", ...options.env } });

export const USAGE = { input: 100, output: 10, cache_read: 0, cache_write: 0, usd: 0.25 };

/** Formats a plan file. `dependencies[i]` lists the dependencies of item `i + 1`. */
export const formatDependencyPlan = (dependencies: number[][]) =>
  dependencies
    .map(
      (ids, index) =>
        `## Item ${index + 1}${ids.length ? ` (depends_on: ${ids})` : ""}: Part ${index + 1}\n- [ ] it works\n`,
    )
    .join("\n");

export const formatIndependentPlan = (count: number) => formatDependencyPlan(Array.from({ length: count }, () => []));

export const findIssuesByTitle = (world: World, title: string) =>
  world.issues().filter((issue) => issue.title === title);
export const listTrackingIssues = (world: World) =>
  world.issues().filter(({ body }) => body.startsWith("<!-- muster run"));
export const findItemPull = (world: World, item: number) =>
  world.pulls().findLast(({ files }) => files.includes(`item-${item}.txt`));

/** Returns the body of muster's comment on `issue`, and asserts that there is exactly one. */
export function getStatusComment(world: World, issue: number): string {
  const statusComments = world.issue(issue).comments.filter(({ body }) => body.startsWith("<!-- muster"));
  expect(statusComments).toHaveLength(1);
  return statusComments[0].body;
}

export function expectSuccess<T extends { code: number | null; log: string }>(outcome: T): T {
  expect(outcome.code, outcome.log).toBe(0);
  return outcome;
}

/** Runs the queued workflow runs and those that they trigger. Asserts that each succeeds. */
export const runQueuedJobs = async (world: World, options = {}) => (await world.settle(options)).map(expectSuccess);

/** Drops the queued runs and runs the scheduled wake-up, which must detect all changes by polling. */
export function runScheduledWakeUp(world: World) {
  world.dropQueued();
  world.schedule();
  return runQueuedJobs(world);
}

/** Asserts that one more wake-up makes no API write and no push. Returns its request count. */
export async function expectIdleWakeUp(world: World): Promise<number> {
  const [requestCount, pushCount] = [world.github.requests.length, world.repo.pushes.length];
  expect(await runScheduledWakeUp(world)).toHaveLength(1);
  expect([
    ...world.github.requests.slice(requestCount).filter(({ write }) => write),
    ...world.repo.pushes.slice(pushCount),
  ]).toEqual([]);
  return world.github.requests.length - requestCount;
}
