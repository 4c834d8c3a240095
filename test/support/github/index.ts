// A stateful fake of GitHub. `createGitHub` works in-process; `startGitHub` also serves the API and git over HTTP.
import { generateKeyPairSync } from "node:crypto";
import { join } from "node:path";
import { MANIFEST } from "../bot.ts";
import { createFakeFetch } from "./api.ts";
import { createBareGit, type Files, type Git } from "./git.ts";
import { ACTIONS_LOGIN, createToken, WRITE_ALL } from "./model/access.ts";
import { getApiBaseUrl } from "./model/json.ts";
import { advanceQueue } from "./model/merging.ts";
import { startRuns } from "./model/runs.ts";
import type { Fault, GitHubState, LoggedRequest, Permissions, Repo, Settings } from "./model/state.ts";
import { startHttpServer } from "./server.ts";

type Options = {
  /** The parent directory of the bare repositories. Unused if `git` is set. */
  directory?: string;
  git?: (fullName: string, defaultBranch: string) => Git;
  now?: () => number;
  /**
   * Emulates GitHub Enterprise Server: the API is under `/api`, without dependencies, merge-async or the REST routes
   * for sub-issues.
   */
  enterprise?: boolean;
  /** False skips schema validation, for speed. */
  validate?: boolean;
};

let privateKey: string | undefined;

function addRepo(
  site: GitHubState,
  options: Options,
  fullName: string,
  files: Files,
  overrides: Partial<Settings>,
): Repo {
  const [owner, name] = fullName.split("/");
  const settings: Settings = {
    private: true,
    defaultBranch: "main",
    mergeMethods: ["merge", "squash", "rebase"],
    deleteBranchOnMerge: false,
    actionsMayOpenPulls: true,
    rules: {},
    mergeableDelay: 0,
    secrets: {},
    vars: {},
    ...overrides,
  };
  const git =
    options.git?.(fullName, settings.defaultBranch) ??
    createBareGit(join(options.directory, `${fullName}.git`), settings.defaultBranch);
  git.setRef(
    `refs/heads/${settings.defaultBranch}`,
    git.commitTree(git.writeTree(undefined, files), [], owner, "Start"),
  );
  const lists = {
    labels: [],
    issues: [],
    checkRuns: [],
    statuses: [],
    runs: [],
    queue: [],
    pushes: [],
    asyncMerges: new Map(),
  };
  const repo = {
    site,
    id: site.nextId(),
    owner,
    name,
    fullName,
    git,
    settings,
    roles: new Map(),
    refs: git.refs(),
    ...lists,
  };
  site.repos.set(fullName.toLowerCase(), repo);
  if (!site.installations.some((installation) => installation.owner === owner))
    site.installations.push({ id: site.nextId(), owner });
  return repo;
}

export function createGitHub(options: Options) {
  let id = 100_000;
  const plannedFaults = [];
  const site: GitHubState = {
    url: "https://github.test",
    enterprise: options.enterprise ?? false,
    validate: options.validate ?? true,
    now: options.now ?? Date.now,
    nextId: () => ++id,
    repos: new Map(),
    tokens: new Map(),
    app: {
      id: 4242,
      slug: "muster",
      permissions: MANIFEST.default_permissions,
      get privateKey() {
        privateKey ??= generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
          type: "pkcs1",
          format: "pem",
        });
        return privateKey;
      },
    },
    installations: [],
    requests: [],
    deliveries: [],
    attempts: [],
    violations: [],
    refusedFields: new Map(),
    listeners: [startRuns, ({ name, repo }) => ["check_run", "status"].includes(name) && advanceQueue(repo)],
    delayed: [],
    tokenLifeMs: 3_600_000,
    listLagMs: 0,
    pageSize: 100,
    faultFor(request) {
      const plan = plannedFaults.find(({ matches, times }) => times > 0 && matches(request));
      if (plan) plan.times--;
      return plan?.fault;
    },
    eventFaultFor: () => undefined,
  };
  return Object.assign(site, {
    fetch: createFakeFetch(site),
    urls: () => ({
      serverUrl: site.url,
      apiUrl: getApiBaseUrl(site),
      graphqlUrl: `${site.url}${site.enterprise ? "/api" : ""}/graphql`,
    }),
    addRepo: (fullName: string, files: Files = { "README.md": "A project.\n" }, settings: Partial<Settings> = {}) =>
      addRepo(site, options, fullName, files, settings),
    /** `actor` is "actions" for a workflow token, "app" for an installation token, or a user's login. */
    token(repo: Repo, actor = "actions", permissions?: Permissions): string {
      const login = { actions: ACTIONS_LOGIN, app: `${site.app.slug}[bot]` }[actor];
      if (!login) return createToken(site, { kind: "user", login: actor, permissions });
      const expiresAt = actor === "app" ? site.now() + site.tokenLifeMs : undefined;
      const granted = permissions ?? (actor === "app" ? site.app.permissions : WRITE_ALL);
      return createToken(site, { kind: actor, login, repos: [repo], permissions: granted, expiresAt });
    },
    /**
     * Injects `fault` into the next `times` requests that match. A RegExp is tested against `METHOD /path` followed by
     * any GraphQL query.
     */
    fail(match: RegExp | ((request: LoggedRequest) => boolean), fault: Fault, times = 1) {
      const matches =
        match instanceof RegExp
          ? ({ method, path, body }) => match.test(`${method} ${path} ${body?.query ?? ""}`.trim())
          : match;
      plannedFaults.push({ matches, fault, times });
    },
    /** Returns one line per API write and git push so far. Compare two results to assert that nothing was written. */
    writes: () => [
      ...site.requests.filter(({ write }) => write).map(({ method, path }) => `${method} ${path}`),
      ...[...site.repos.values()].flatMap((repo) => repo.pushes.map(({ refs }) => `push ${refs.join(" ")}`)),
    ],
  });
}

export async function startGitHub(options: Options) {
  const github = createGitHub(options);
  return Object.assign(github, { close: await startHttpServer(github) });
}
