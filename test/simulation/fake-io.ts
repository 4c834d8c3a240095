// A job's simulated I/O: journals, branches and GitHub's API. Each call has latency, and a write may kill the job.
import pLimit from "p-limit";
import type { Branches } from "../../src/git/branches.ts";
import { hasMergedChange } from "../../src/git/merged-change.ts";
import type { Store } from "../../src/journal/store.ts";
import { handleApiRequest } from "../support/github/api.ts";
import { setBranch } from "../support/github/model/refs.ts";
import { pushIncompatibleChange } from "./base-changes.ts";
import type { Fault } from "./faults.ts";
import { checkBatch, checkBranchMove, checkGitHubWrite, watchQuery } from "./invariants.ts";
import type { Job } from "./jobs.ts";
import { watchMerge, watchPullReads } from "./merge-invariants.ts";
import type { World } from "./world.ts";

const API_FAULTS = {
  "502 before the request": "error",
  "502 after the write": "lost_answer",
  "rate limit": "rate_limit",
  "secondary rate limit": "secondary_limit",
} as const;

function shouldInjectJobFault(world: World, job: Job, fault: Fault): boolean {
  const isInjected = world.shouldInjectFault(fault);
  job.hadFault ||= isInjected;
  return isInjected;
}

async function simulateRemoteCall<T>(
  world: World,
  job: Job,
  writeTarget: "journal" | "branch" | "GitHub" | null,
  operation: () => T,
): Promise<T> {
  const waitForLatency = () =>
    job.wait(world.shouldInjectFault("a slow call") ? world.random.between(1000, 8000) : world.random.between(20, 400));
  await waitForLatency();
  if (writeTarget && shouldInjectJobFault(world, job, `death before a ${writeTarget} write`)) await job.die();
  if (writeTarget) world.writeCount++;
  const result = operation();
  if (writeTarget && shouldInjectJobFault(world, job, `death after a ${writeTarget} write`)) await job.die();
  await waitForLatency();
  return result;
}

function simulateGitCall<T>(
  world: World,
  job: Job,
  writeTarget: "journal" | "branch" | null,
  operation: () => T,
): Promise<T> {
  return simulateRemoteCall(world, job, writeTarget, () => {
    if (job.isTokenExpired) throw new Error("git failed: Authentication failed");
    if (writeTarget && shouldInjectJobFault(world, job, "a push fails"))
      throw new Error("git push failed: the connection was lost");
    const result = operation();
    if (writeTarget && shouldInjectJobFault(world, job, "a push arrives, and fails"))
      throw new Error("git push failed: the connection was lost");
    return result;
  });
}

export function createSimulatedStore(world: World, job: Job): Store {
  return {
    read: (log, head) =>
      simulateGitCall(world, job, null, () => {
        const records = world.logs.get(log) ?? [];
        const newRecords = records.slice(Number(head));
        job.clone.take(...newRecords.flatMap(({ keep }) => keep));
        return {
          head: records.length > 0 ? String(records.length) : null,
          batches: newRecords.map(({ batch }) => batch),
        };
      }),
    append: (log, head, batch, keep) =>
      simulateGitCall(world, job, "journal", () => {
        const records = world.logs.get(log) ?? [];
        if (!keep.every(job.clone.has)) throw new Error("git fast-import failed: a commit to keep is not in the clone");
        if (records.length !== Number(head)) return null;
        world.logs.set(log, records);
        world.serverCommits.take(...keep);
        checkBatch(world, job, log, batch);
        return String(records.push({ batch, keep }));
      }),
  };
}

export function createSimulatedBranches(world: World, job: Job): Branches {
  const { repo, commits } = world;
  const cachedHeads = new Map<string, string>();
  const serialize = pLimit(1);
  const getTip = (branch: string) => repo.refs.get(`refs/heads/${branch}`) ?? null;

  async function read(base: string, prefix?: string) {
    const [refs, tip] = await simulateGitCall(world, job, null, () => [new Map(repo.refs), getTip(base)] as const);
    for (const name of cachedHeads.keys()) if (name.startsWith(prefix)) cachedHeads.delete(name);
    for (const [ref, sha] of refs) if (ref.startsWith(`refs/heads/${prefix}`)) cachedHeads.set(ref.slice(11), sha);
    job.clone.take(tip, ...cachedHeads.values());
    return commits.at(tip);
  }

  function push({ name, from, to }): boolean {
    if (to && !job.clone.has(to)) throw new Error(`git push failed: bad object ${to}`);
    if (getTip(name) === to) return true;
    if (getTip(name) !== from) return false;
    checkBranchMove(world, job, name, from, to);
    setBranch(repo, job.caller, name, to);
    return true;
  }

  async function move(moves) {
    const moved = await simulateGitCall(world, job, "branch", () => moves.filter(push));
    for (const { name, to } of moved) to ? cachedHeads.set(name, to) : cachedHeads.delete(name);
    return new Map(
      moves
        .filter((candidate) => !moved.includes(candidate))
        .map(({ name }) => [name, { stale: true, reason: "stale info" }]),
    );
  }

  async function readPull(pull: number, base: string) {
    const [head, tip] = await simulateGitCall(world, job, null, () => [
      repo.refs.get(`refs/pull/${pull}/head`),
      getTip(base),
    ]);
    job.clone.take(head, tip);
    const on = commits.mergeBase(tip, head);
    return { on: commits.at(on), head: commits.at(head), files: commits.listChangedPaths(on, head) };
  }

  return {
    cachedHeads,
    read: (base, prefix) => serialize(read, base, prefix),
    move: (moves) => serialize(move, moves),
    readPull: (pull, base) => serialize(readPull, pull, base),
    hasMergedChange: (base, change, since) =>
      hasMergedChange({ gitDir: job.name, env: { clone: job.clone } }, base, change, since),
    contains: async (commit, ancestor) =>
      commit === ancestor || (job.clone.has(commit) && commits.getAncestors(commit).has(ancestor)),
  };
}

/** Its responses have only the members that Octokit reads, because a real `Response` is slower than the request. */
export function createSimulatedFetch(world: World, job: Job) {
  const { github } = world;
  function send(url: string, { method, headers, body }, isWrite: boolean) {
    const token = github.tokens.get(headers.authorization?.split(" ")[1]);
    if (token && !job.isTokenExpired && shouldInjectJobFault(world, job, "the token expires")) {
      token.expiresAt = Date.now();
      // Only an App can get a new token.
      job.isTokenExpired = token.kind !== "app";
    }
    const fault = Object.keys(API_FAULTS).find(
      (name) => (isWrite || !name.includes("write")) && shouldInjectJobFault(world, job, name),
    );
    github.faultFor = () => API_FAULTS[fault];
    const mergedNumber = /\/pulls\/(\d+)\/merge$/.exec(url)?.[1];
    if (mergedNumber && world.shouldInjectFault("a push races a merge")) pushIncompatibleChange(world);
    const checkMerge = mergedNumber ? watchMerge(world, job, world.repo.issues[Number(mergedNumber) - 1]) : null;
    const response = handleApiRequest(github, method, url, headers, body);
    checkMerge?.();
    const request = github.requests.pop();
    if (isWrite || response.status >= 400) world.log(job.name, () => `${response.status} ${describeRequest(request)}`);
    if (isWrite) checkGitHubWrite(world, request);
    else if (response.status === 200 && !fault) {
      watchQuery(job, request.body?.query ?? "");
      watchPullReads(world, job, request.body?.query ?? "");
    }
    return response.status === 302 ? handleApiRequest(github, "GET", response.headers.location, {}, "") : response;
  }
  return async (url: string, init) => {
    const isWrite = url.endsWith("/graphql")
      ? init.body.includes('"query":"mutation')
      : init.method !== "GET" && !url.includes("/app/");
    const { status, text, headers } = await simulateRemoteCall(world, job, isWrite ? "GitHub" : null, () =>
      send(url, init, isWrite),
    );
    return {
      url,
      status,
      headers: new Map(Object.entries(headers)),
      text: async () => text ?? "",
      get body() {
        return new Response(text).body;
      },
    };
  };
}

function describeRequest({ method, path, body }): string {
  const formatCompactJson = (value) =>
    JSON.stringify(value ?? {}, (key, part) => (["body", "output", "description"].includes(key) ? undefined : part));
  if (path !== "/graphql")
    return `${method} ${path.replace(/^\/(repos\/acme\/shop|app\/installations\/\d+)/, "")} ${formatCompactJson(body)}`;
  return (
    [...body.query.matchAll(/(m\d+): (\w+)\(/g)]
      .map(([, alias, name]) => name + formatCompactJson(body.variables[alias]))
      .join(" ") || "query"
  );
}
