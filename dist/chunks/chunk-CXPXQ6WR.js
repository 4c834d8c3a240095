import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  EXIT,
  printWarning
} from "./chunk-GB3ADNOT.js";
import {
  createRefStore,
  hasSeenSharedRuns,
  openJournal,
  openRegistry
} from "./chunk-WW7AF24X.js";
import {
  openRepo,
  runGit
} from "./chunk-U72Z3NQK.js";
import {
  execa
} from "./chunk-DL2DPTKK.js";
import {
  InputError,
  getErrorMessage
} from "./chunk-6BLC6SRI.js";

// src/app/location.ts
import { join } from "node:path";

// src/app/github-address.ts
var REMOTE_URL_PATTERN = /^(?:(https?):\/\/(?:[^@/]*@)?([^/]+)\/|ssh:\/\/(?:[^@/]*@)?([^/:]+)(?::\d+)?\/|(?:[^@/]+@)?([^/:]+):\/?)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
async function findGitHubAddress(repo, env) {
  const configOutput = await runGit(repo, ["config", "--get-regexp", "^remote\\..*\\.url$"], { allowedExitCodes: [1] });
  const remotes = configOutput.split("\n").map((line) => line.split(" "));
  const [, url = ""] = remotes.find(([name]) => name === "remote.origin.url") ?? remotes[0] ?? [];
  const [, scheme = "https", webHost, sshHost, scpHost, repository] = REMOTE_URL_PATTERN.exec(url) ?? [];
  const host = (webHost ?? sshHost ?? scpHost)?.replace(/^(ssh\.|www\.)?github\.com(-.*)?$/, "github.com");
  if (!host || !repository) return null;
  const serverUrl = `${scheme}://${host}`;
  const serverEnv = env.GITHUB_SERVER_URL?.replace(/\/$/, "") === serverUrl ? env : {};
  return { repository, serverUrl, apiUrl: serverEnv.GITHUB_API_URL, graphqlUrl: serverEnv.GITHUB_GRAPHQL_URL };
}
async function findToken({ serverUrl }, env) {
  const { host } = new URL(serverUrl);
  const isConfiguredHost = env.GH_HOST === host || env.GITHUB_SERVER_URL?.replace(/\/$/, "") === serverUrl;
  const enterpriseToken = isConfiguredHost && host !== "github.com" ? env.GH_ENTERPRISE_TOKEN : void 0;
  const envToken = isConfiguredHost || host === "github.com" ? enterpriseToken || env.GH_TOKEN || env.GITHUB_TOKEN : void 0;
  if (envToken) return envToken;
  const clearedTokens = { GH_TOKEN: "", GITHUB_TOKEN: "", GH_ENTERPRISE_TOKEN: "", GITHUB_ENTERPRISE_TOKEN: "" };
  const ghResult = await execa("gh", ["auth", "token", "--hostname", host], {
    env: { ...env, ...clearedTokens },
    reject: false
  });
  return ghResult.failed ? null : ghResult.stdout || null;
}
async function signIn(repo, env) {
  const address = await findGitHubAddress(repo, env);
  if (!address) throw new InputError("This repository has no remote on GitHub. Add one, or run with --local.");
  const token = await findToken(address, env);
  if (token) return { ...address, token };
  const { host } = new URL(address.serverUrl);
  const variables = host === "github.com" ? "GH_TOKEN" : `GH_TOKEN and GH_HOST=${host}`;
  throw new InputError(
    `There is no token for ${host}. Set ${variables}, sign in with \`gh auth login\`, or run with --local.`
  );
}

// src/app/location.ts
async function getLocalLocation(cwd, env) {
  return { repo: await openRepo(cwd, env), env, github: null };
}
async function getSharedLocation({ repo, env }) {
  const github = await signIn(repo, env);
  const remote = {
    url: `${github.serverUrl}/${github.repository}.git`,
    token: async () => github.token,
    failFast: true
  };
  return { repo: { ...repo, remote }, env, github };
}
function getOutputDirectory({ repo }) {
  return join(repo.gitDir, "muster", "output");
}
function getRepositoryLinks({ github }) {
  return github && { repository: `${github.serverUrl}/${github.repository}` };
}

// src/cli/run-locations.ts
async function listRunsAtLocation(location) {
  const { state } = await openRegistry(createRefStore(location.repo));
  let latestAt = 0;
  return [...state.runs].map(([run, { at }]) => {
    latestAt = Math.max(latestAt, at);
    return { location, run, at: latestAt };
  });
}
async function listRuns({ local }, requestedRunId) {
  const localLocation = await getLocalLocation(process.cwd(), process.env);
  const sharedLocationPromise = local ? null : getSharedLocation(localLocation);
  sharedLocationPromise?.catch(() => {
  });
  const localRuns = await listRunsAtLocation(localLocation);
  if (!sharedLocationPromise || localRuns.some(({ run }) => run === requestedRunId)) return localRuns;
  const sharedRuns = await sharedLocationPromise.then(listRunsAtLocation).catch(async (error) => {
    if (!(error instanceof InputError) && localRuns.length === 0) throw error;
    if (!(error instanceof InputError) && await hasSeenSharedRuns(localLocation.repo))
      throw new Error(`${getErrorMessage(error)}
To exclude the runs on GitHub, add --local.`);
    if (!(error instanceof InputError)) printWarning(`Listing only local runs: ${getErrorMessage(error)}`);
    else if (localRuns.length === 0 && /token/.test(error.message)) throw error;
    return [];
  });
  return [...localRuns, ...sharedRuns].sort((a, b) => a.at - b.at);
}
async function findRun(id, flags) {
  const foundRun = (await listRuns(flags, id)).findLast(({ run }) => id === void 0 || run === id);
  if (foundRun) return foundRun;
  if (id === void 0) throw new InputError("This repository has no runs yet. Start one with `muster run`.");
  throw new InputError(`There is no run ${JSON.stringify(id)}. \`muster runs\` lists them.`);
}
function readRun({ location, run }) {
  return openJournal(createRefStore(location.repo), run).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    throw new Error(`The journal "runs/${run}" is missing, although the repository's log lists that run.`);
  });
}
async function loadReadableRuns(flags) {
  const states = [];
  const foundRuns = await listRuns(flags);
  for (const foundRun of foundRuns) {
    await readRun(foundRun).then(
      ({ state }) => states.push(state),
      (error) => printWarning(getErrorMessage(error))
    );
  }
  return { states, code: states.length < foundRuns.length ? EXIT.failed : EXIT.done };
}

export {
  findGitHubAddress,
  getLocalLocation,
  getSharedLocation,
  getOutputDirectory,
  getRepositoryLinks,
  listRuns,
  findRun,
  readRun,
  loadReadableRuns
};
