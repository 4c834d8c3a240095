// Counts the built action's requests to the fake GitHub.
import { createWorld } from "../test/support/world.ts";
import { createIndependentPlan, DIST, measureMilliseconds, type Row } from "./project.ts";

function formatRequestCounts(requests, divisor = 1): string {
  const graphql = requests.filter(({ points }) => points !== undefined);
  const points = graphql.reduce((sum, request) => sum + request.points, 0);
  const [totalCount, restCount, pointCount] = [requests.length, requests.length - graphql.length, points].map((count) =>
    Number((count / divisor).toFixed(1)),
  );
  return `${totalCount} (${restCount} REST; ${pointCount} GraphQL points)`;
}

async function measureScenario(name: string, itemCount: number, options: object): Promise<Row[]> {
  let close = async (): Promise<void> => {};
  const files = { "plan.md": createIndependentPlan(itemCount) };
  const world = await createWorld(
    { dist: DIST, files, env: { MUSTER_POLL_MS: "600000" }, ...options },
    { onTestFinished: (task) => (close = task) },
  );
  const { code, log } = await world.dispatch({ plan: "plan.md" });
  if (code !== 0 || world.pulls("open").length !== itemCount) throw new Error(log);
  const runRequests = world.github.requests.splice(0);
  const pushesPerItem = (world.repo.pushes.splice(0).length / itemCount).toFixed(1);
  world.dropQueued();
  world.schedule();
  const wakeUpMs = await measureMilliseconds(() => world.settle());
  const idleRequests = world.github.requests;
  const writeCount = world.github.writes().length;
  await close();
  return [
    [
      `requests per item, ${name}`,
      `${formatRequestCounts(runRequests, itemCount)}, and ${pushesPerItem} pushes`,
      "1,000 an hour",
      "12",
      runRequests.length <= 12 * itemCount,
    ],
    [
      `an idle wake-up, ${itemCount} open pull requests`,
      `${formatRequestCounts(idleRequests)}, ${writeCount} writes, ${Math.round(wakeUpMs)} ms`,
      "",
      "5, no write",
      idleRequests.length <= 5 && writeCount === 0,
    ],
  ];
}

export async function measureGitHubRequests(): Promise<Row[]> {
  // With slow, sequential turns, no two changes are batched into one request.
  const sequentialOptions = { definition: { limits: { concurrency: 1 } }, script: [{ run: "sleep 2" }] };
  return [
    ...(await measureScenario("10 items one at a time", 10, sequentialOptions)),
    ...(await measureScenario("200 items at once", 200, {})),
  ];
}
