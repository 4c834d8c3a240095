// Sends the built bot a burst of signed deliveries, shuffled and partly duplicated, and compares the final state with
// that of the same deliveries in order.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Worker } from "node:worker_threads";
import * as fc from "fast-check";
import { createWebhookRequest, isSubscribed, startBot } from "../test/support/bot.ts";
import { startGitHub } from "../test/support/github/index.ts";
import { waitUntil } from "../test/support/process.ts";
import { createProject } from "../test/support/project.ts";
import type { Row } from "./project.ts";

/**
 * Creates requests that muster must handle, then irrelevant events until the repository has `deliveryCount` deliveries.
 */
function generateDeliveries(project, deliveryCount: number) {
  const { maya, github, repo } = project;
  const countDeliveries = () =>
    github.deliveries.filter((delivery) => delivery.repo === repo && isSubscribed(delivery)).length;
  const firstIssue = maya.openIssue("Add a cart", "- [ ] it holds things", { labels: ["muster:todo"] });
  const secondIssue = maya.openIssue("Add a till", "", { labels: ["muster:todo"], blockedBy: [firstIssue] });
  project.person("tom", "triage").openIssue("Not mine to ask", "", { labels: ["muster:todo"] });
  maya.comment(maya.openPull({ head: "asked", files: { "a.txt": "a\n" } }), "/muster review");
  maya.openPull({ head: "unasked", files: { "b.txt": "b\n" } });
  for (let step = 0; countDeliveries() < deliveryCount; step++) {
    if (step % 3 === 0) maya.comment(firstIssue, `Thought ${step}`);
    else if (step % 3 === 1) maya.label(secondIssue, `topic-${step}`);
    else project.status("main", `lint-${step}`, "success");
  }
}

/** Returns the user-visible repository state, without the ids and timestamps that differ between runs. */
function getFinalState({ repo, pulls }) {
  const normalizeText = (text) =>
    text
      .replace(/<!--.*?-->/gs, "")
      .replace(/\b\d{4}-[0-9a-z]{5}\b/g, "RUN")
      .replace(/127\.0\.0\.1:\d+/g, "HOST")
      .replace(/\b[0-9a-f]{7,40}\b/g, "SHA");
  const findPullNumber = (sha) => pulls().find((pull) => pull.sha === sha)?.number;
  return {
    issues: repo.issues.map(({ title, state, labels, comments, subIssues }) => ({
      title: normalizeText(title),
      state,
      labels: labels.map(({ name }) => name).sort(),
      comments: comments.map(({ author, body, reactions }) => [
        author,
        normalizeText(body),
        reactions.map(({ content }) => content),
      ]),
      subIssues: subIssues.map(({ number }) => number),
    })),
    checks: repo.checkRuns
      .map(({ sha, status, conclusion }) => `#${findPullNumber(sha)} ${conclusion ?? status}`)
      .sort(),
    dispatches: repo.runs.filter(({ event }) => event === "workflow_dispatch").length,
  };
}

async function sendDeliveries(url: string, deliveries, perSecond: number) {
  const workerData = { url: `${url}/api/github/webhooks`, requests: deliveries.map(createWebhookRequest), perSecond };
  const [responses] = await once(new Worker(new URL("bot-sender.mjs", import.meta.url), { workerData }), "message");
  return responses;
}

async function stopServers(bot, github, directory: string) {
  bot.process.kill();
  await bot.process;
  github.close();
  rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
}

async function runTrial(dist: string, { repositories, distinct, perSecond }, orderDeliveries) {
  const directory = mkdtempSync(join(tmpdir(), "muster-bench-"));
  const github = await startGitHub({ directory: join(directory, "github") });
  const projects = Array.from({ length: repositories }, (_, index) =>
    createProject(github, directory, dist, { name: `acme/shop-${index}` }),
  );
  // `detached` starts a new session, as for a service. Otherwise Linux makes the bot share one CPU allocation with the
  // fake GitHub.
  const bot = await startBot(github, dist, join(directory, "bot"), { forward: false, detached: true });
  const onInterrupt = () => stopServers(bot, github, directory).finally(() => process.exit(130));
  process.once("SIGINT", onInterrupt);
  try {
    await bot.idle();
    for (const project of projects) generateDeliveries(project, distinct / repositories);
    const deliveries = await orderDeliveries(github.deliveries.filter(isSubscribed));
    const countWakeUps = () => bot.logs().filter(({ msg }) => msg === "Reconciled").length;
    const [initialWakeUps, start] = [countWakeUps(), performance.now()];
    const responses = await sendDeliveries(bot.url, deliveries, perSecond);
    await bot.idle();
    const seconds = (performance.now() - start) / 1000;
    const errors = [
      ...bot
        .logs()
        .filter(({ level }) => level >= 50)
        .map(({ msg }) => msg),
      ...github.violations,
    ];
    if (errors.length > 0) throw new Error(errors.join("\n"));
    return { responses, seconds, wakeUps: countWakeUps() - initialWakeUps, state: projects.map(getFinalState) };
  } finally {
    process.off("SIGINT", onInterrupt);
    await stopServers(bot, github, directory);
  }
}

export async function runBotBenchmark({
  dist = "dist",
  repositories = 20,
  deliveries = 1000,
  perSecond = 100,
  seed = 1,
} = {}) {
  const load = { repositories, distinct: deliveries * 0.8, perSecond };
  const shuffle = async (values, count = values.length) =>
    (await fc.sample(fc.shuffledSubarray(values, { minLength: count, maxLength: count }), { seed, numRuns: 1 }))[0];
  const ordered = await runTrial(resolve(dist), load, (all) => all);
  const { responses, seconds, wakeUps, state } = await runTrial(resolve(dist), load, async (all) =>
    shuffle([...all, ...(await shuffle(all, deliveries - all.length))]),
  );
  const latencies = responses.map(({ ms }) => ms).sort((a, b) => a - b);
  const getPercentile = (fraction) => Number(latencies[Math.ceil(fraction * latencies.length) - 1].toFixed(1));
  const mismatchIndex = state.findIndex(
    (repositoryState, index) => !isDeepStrictEqual(repositoryState, ordered.state[index]),
  );
  if (mismatchIndex >= 0)
    throw new Error(
      `The end states differ:\n${JSON.stringify(ordered.state[mismatchIndex])}\n${JSON.stringify(state[mismatchIndex])}`,
    );
  return {
    deliveries: responses.length,
    repositories,
    perSecond,
    acknowledged: responses.filter(({ status }) => status === 200).length,
    p50Ms: getPercentile(0.5),
    p99Ms: getPercentile(0.99),
    maxMs: getPercentile(1),
    wakeUps,
    dispatches: state.reduce((sum, { dispatches }) => sum + dispatches, 0),
    seconds: Number(seconds.toFixed(1)),
    sameEndState: true,
  };
}

/**
 * Measures the bot's startup time and the latency from a user's command to muster's first write, with the default delay
 * between writes.
 */
async function measureResponseTimes(dist: string) {
  const directory = mkdtempSync(join(tmpdir(), "muster-bench-"));
  const github = await startGitHub({ directory: join(directory, "github") });
  const { maya } = createProject(github, directory, dist);
  const issue = maya.openIssue("Add a cart", "", { labels: ["muster:todo"] });
  // The key is generated on first access, which must not count as the bot's startup time.
  void github.app.privateKey;
  const env = { MUSTER_WRITE_GAP_MS: "1000", MUSTER_POLL_MS: "30000" };
  const launchTime = performance.now();
  const bot = await startBot(github, dist, join(directory, "bot"), { env });
  const startMs = performance.now() - launchTime;
  try {
    const reactionTimes = [];
    for (let round = 0; round < 5; round++) {
      await bot.idle();
      await sleep(3000);
      const start = performance.now();
      const comment = maya.comment(issue, "/muster status");
      await waitUntil(() => comment.reactions.length > 0);
      reactionTimes.push(performance.now() - start);
    }
    return { startMs, reactionMs: reactionTimes.sort((a, b) => a - b)[2] };
  } finally {
    await stopServers(bot, github, directory);
  }
}

export async function measureBot(dist: string): Promise<Row[]> {
  const burst = await runBotBenchmark({ dist });
  const { startMs, reactionMs } = await measureResponseTimes(dist);
  const load = `${burst.deliveries} deliveries for ${burst.repositories} repositories, ${burst.perSecond} a second`;
  return [
    [
      `the bot's acknowledgement, ${load}`,
      `median ${burst.p50Ms} ms, 99% within ${burst.p99Ms} ms, longest ${burst.maxMs} ms`,
      "GitHub waits 10 s",
      "99% within 100 ms",
      burst.p99Ms <= 100 && burst.acknowledged === burst.deliveries,
    ],
    [
      "the bot's work for them",
      `${burst.wakeUps} wake-ups and ${burst.dispatches} dispatches in ${burst.seconds} s; the same end state as in order`,
      "",
    ],
    ["from a command to the bot's reaction", `${Math.round(reactionMs)} ms`, "", "1 s", reactionMs <= 1000],
    ["the bot's start, until it listens", `${Math.round(startMs)} ms`, ""],
  ];
}
