// Runs one seed from the first request to the last merge: a phase with faults, then a fault-free phase in which the run
// must end.
import { reportCi } from "../support/github/users.ts";
import { PERSONAL_TOKEN_FAULT, USER_ACTION_WEIGHTS } from "./faults.ts";
import { checkFinalInvariants, checkIdleInvariants } from "./final-invariants.ts";
import { checkBaseMove, truncateHashes } from "./invariants.ts";
import { createJobStarter, scheduleWake } from "./jobs.ts";
import { createSeededRandom } from "./random.ts";
import { generateScenario } from "./scenario.ts";
import { advanceClock, MINUTE, resetClockAndRandom, SECOND } from "./time.ts";
import { cancelBlockedItem, openIssues, requestRun, USER_ACTIONS, unblockRuns } from "./users.ts";
import { createSimulationWorld, getMainTip, listRegisteredRuns, type World } from "./world.ts";

const WAIT_TIMEOUT_MS = 120 * MINUTE;
const MAX_ROUNDS = 40;

function installEventHooks(world: World) {
  const { github, repo, random, scenario, shouldInjectFault } = world;
  const faults = { drop: "an event is dropped", double: "an event is doubled", delay: "an event is late" };
  github.eventFaultFor = ({ name, caller, payload }) => {
    if (name === "push" && payload.ref === "refs/heads/main") checkBaseMove(world, payload.before, payload.after);
    if (scenario.ci && name === "pull_request" && ["opened", "synchronize"].includes(payload.action)) {
      const pull = repo.issues[payload.number - 1];
      const isHead = () => pull.state === "open" && pull.pull.headSha === payload.pull_request.head.sha;
      world.scheduleTask(
        random.between(5, 60) * SECOND,
        () => isHead() && reportCi(repo, pull.number, shouldInjectFault("CI fails") ? "failure" : "success"),
      );
    }
    // To cause races, users act shortly after pull request events.
    if (name.startsWith("pull_request") && world.faultsEnabled && random.maybe(0.3))
      setTimeout(() => performRandomAction(world), random.between(1, random.pick([2, 30]) * SECOND));
    if (name === "issues" && payload.action === "closed" && world.faultsEnabled && random.maybe(0.3))
      setTimeout(() => performRandomAction(world), random.between(1, 5 * SECOND));
    const triggersWakeUp = caller.kind !== "actions" && /^(issue|pull_request|push)/.test(name);
    return triggersWakeUp ? Object.keys(faults).find((kind) => shouldInjectFault(faults[kind])) : undefined;
  };
}

function performRandomAction(world: World) {
  const { random, scenario } = world;
  const name = random.pick(scenario.userActions.flatMap((action) => Array(USER_ACTION_WEIGHTS[action]).fill(action)));
  const targets = world.faultsEnabled && name ? USER_ACTIONS[name][0](world) : [];
  if (targets.length === 0) return;
  world.countFault(name);
  USER_ACTIONS[name][1](world, random.pick(targets));
}

function runUserLoop(world: World) {
  const { random } = world;
  if (!world.faultsEnabled) return;
  if (world.jobs.size + world.pendingTaskCount > 0 || random.maybe(0.4)) performRandomAction(world);
  else if (random.maybe(0.3) || !unblockRuns(world)) scheduleWake(world);
  setTimeout(() => runUserLoop(world), random.between(SECOND, random.pick([10, 100, 200]) * SECOND));
}

async function runScenario(world: World) {
  const { random, scenario, github, repo } = world;
  const startJobs = createJobStarter(world);
  const isIdle = () => world.jobs.size + world.pendingTaskCount === 0;
  async function waitUntil(isDone: () => boolean) {
    const deadline = Date.now() + WAIT_TIMEOUT_MS;
    for (startJobs(); !world.failure && !isDone(); startJobs()) {
      if (!(await advanceClock()) || Date.now() > deadline)
        world.fail("the run ends", `${[...world.jobs].map(({ name }) => name)} never stops`);
    }
    if (world.failure) throw world.failure;
  }
  /** Runs a scheduled wake-up after `ms`. Returns true if it, or a job that it started, made a write. */
  async function runDelayedWakeUp(ms: number) {
    await waitUntil(isIdle);
    const [writes, base] = [world.writeCount, getMainTip(world)];
    world.scheduleTask(ms, () => scheduleWake(world));
    await waitUntil(isIdle);
    // If one run merged into the base, the other runs need another wake-up to react to it.
    if (listRegisteredRuns(world).length > 1 && getMainTip(world) !== base) await runDelayedWakeUp(MINUTE);
    return world.writeCount > writes;
  }

  if (scenario.token === "person") world.countFault(PERSONAL_TOKEN_FAULT);
  if (world.shouldInjectFault("lists lag")) github.listLagMs = random.between(5, 120) * SECOND;
  if (world.shouldInjectFault("mergeability is unknown")) repo.settings.mergeableDelay = random.between(1, 2);
  if (scenario.start === "labels" || scenario.start === "issues") openIssues(world);
  installEventHooks(world);
  requestRun(world);
  setTimeout(() => runUserLoop(world), random.between(10, 120) * SECOND);
  setTimeout(() => Object.assign(world, { faultsEnabled: false }), scenario.stormMs);
  await waitUntil(() => !world.faultsEnabled);
  world.log("", () => "The faults end.");

  for (let round = 1; round <= MAX_ROUNDS; round++) {
    // A scheduled wake-up compensates for lost events. It takes over from a local driver one hour after that driver's
    // lease expires.
    if ((await runDelayedWakeUp(70 * MINUTE)) && (await runDelayedWakeUp(MINUTE)))
      world.fail("one more wake-up writes nothing", "it wrote");
    checkIdleInvariants(world);
    if (world.failure) return;
    if (!unblockRuns(world) && !cancelBlockedItem(world)) break;
  }
  const openRun = listRegisteredRuns(world).find(({ open }) => open);
  if (openRun || listRegisteredRuns(world).length === 0)
    world.fail("the run ends", `run ${openRun?.id} is still open, or never began`);
  checkFinalInvariants(world);
}

export async function simulateSeed(seed: number, trace: ((line: string) => void) | null, overrides = {}) {
  const random = createSeededRandom(seed);
  resetClockAndRandom(random);
  const world = createSimulationWorld(
    random,
    { ...generateScenario(random), ...overrides },
    trace && ((line) => trace(truncateHashes(line))),
  );
  const recordCrash = (error) =>
    error === world.failure || world.fail("nothing crashes", error?.stack ?? String(error));
  process.on("unhandledRejection", recordCrash);
  const { items, faultProbabilities, userActions, ...settings } = world.scenario;
  world.log(
    "",
    () => `${JSON.stringify(settings)}\n${items.map(({ id, depends_on }) => `${id} after [${depends_on}]`).join(", ")}`,
  );
  await runScenario(world).catch(recordCrash);
  process.off("unhandledRejection", recordCrash);
  if (world.github.violations.length > 0) world.fail("requests fit GitHub's API", world.github.violations[0]);
  const failure = world.failure && { ...world.failure, message: truncateHashes(world.failure.message) };
  return { failure, fired: world.fired };
}
