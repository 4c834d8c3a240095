// A repository on the fake GitHub that uses muster, with its users, scripted agent and runners.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { createRunner } from "./github/actions/runner.ts";
import { type Files, GIT_ENV } from "./github/git.ts";
import { isBot } from "./github/model/access.ts";
import { listCheckRuns, listCommitStatuses } from "./github/model/checks.ts";
import { emitWebhook } from "./github/model/events.ts";
import { getRepoWebUrl } from "./github/model/json.ts";
import { listPullChanges } from "./github/model/pulls.ts";
import {
  listRepoPulls,
  type PullIssue,
  type Role,
  requireIssue,
  requirePull,
  resolveCommitish,
  type Settings,
} from "./github/model/state.ts";
import { createUser, reportCi, reportStatus } from "./github/users.ts";
import { type ProcessHandle, startProcess } from "./process.ts";
import { createScriptedAgent, type Rule } from "./script.ts";

export type ProjectOptions = {
  name?: string;
  /** Overrides the README, the definition and the workflow files. Null omits a file. */
  files?: Files;
  /** Overrides the default definition: `extends: wave`, the scripted agent and `sandbox: off`. */
  definition?: object;
  script?: Rule[];
  settings?: Partial<Settings>;
  /** The action's credential: the workflow token, an App key, or the personal token of `maya`. */
  token?: "actions" | "app" | "user";
  inputs?: Record<string, string>;
  env?: Record<string, string>;
};

export const FAST_POLL_ENV = { MUSTER_POLL_MS: "250", MUSTER_WRITE_GAP_MS: "0" };
const TEMPLATES = join(import.meta.dirname, "../../templates");

export function readWorkflowTemplates(): Files {
  const texts = readdirSync(TEMPLATES).map((name) => [
    `.github/workflows/${name}`,
    readFileSync(join(TEMPLATES, name), "utf8"),
  ]);
  return Object.fromEntries(texts.filter(([, text]) => /^jobs:/m.test(text)));
}

function toPullView(issue: PullIssue) {
  const { number, title, body, author, pull } = issue;
  const files = listPullChanges(issue).map(({ path }) => path);
  const { head, base, draft, headSha: sha } = pull;
  return { number, title, body, author, head, base, draft, sha, files, state: pull.merged ? "merged" : issue.state };
}

export function createProject(github, root: string, dist: string, options: ProjectOptions = {}) {
  const name = options.name ?? "acme/shop";
  const directory = join(root, name.replace("/", "-"));
  const agent = createScriptedAgent(join(directory, "agent"), options.script);
  const definition = stringify({
    extends: "wave",
    agents: { default: agent.definition },
    sandbox: "off",
    ...options.definition,
  });
  const files = {
    "README.md": "A shop.\n",
    ".github/muster.yml": definition,
    ...readWorkflowTemplates(),
    ...options.files,
  };
  const repo = github.addRepo(name, files, options.settings);
  const maya = createUser(repo, "maya", "admin");
  const personalToken = github.token(repo, "maya");
  const env = { ...FAST_POLL_ENV, ...options.env };
  const credentials = {
    user: () => ({ "github-token": personalToken }),
    app: () => ({ "app-id": String(github.app.id), "private-key": github.app.privateKey }),
  };
  const inputs = () => ({ ...credentials[options.token]?.(), ...options.inputs });
  const runner = createRunner(repo, { directory, dist, env, inputs });
  const tip = (ref) => resolveCommitish(repo, ref ?? repo.settings.defaultBranch);
  const resolveSha = (target) => (typeof target === "number" ? requirePull(repo, target).pull.headSha : tip(target));
  const commands: ProcessHandle[] = [];
  let cloneCount = 0;
  let userClone: string | undefined;

  const project = {
    github,
    repo,
    directory,
    ...agent,
    /** An admin. */
    maya,
    person: (login: string, role?: Role) => createUser(repo, login, role),
    ci: reportCi.bind(null, repo),
    status: reportStatus.bind(null, repo),

    ...runner,
    /** Dispatches the workflow as maya. Await the result for that run's outcome, or call its `kill`. */
    dispatch: (dispatchInputs: Record<string, string> = {}) => runner.begin(maya.dispatch(dispatchInputs)),
    /** Queues the scheduled run. */
    schedule: () => emitWebhook(repo, { kind: "user", login: "maya" }, "schedule", {}),
    /** Drops the queued runs, as if their events had been lost. */
    dropQueued() {
      for (const run of runner.queued()) Object.assign(run, { status: "completed", conclusion: "cancelled" });
    },

    /** Creates a full clone without credentials, and returns its path. */
    clone(): string {
      const path = join(directory, `clone-${++cloneCount}`);
      execFileSync("git", ["clone", "--quiet", "--no-hardlinks", repo.git.dir, path], { env: GIT_ENV });
      execFileSync("git", ["remote", "set-url", "origin", `${getRepoWebUrl(repo)}.git`], { env: GIT_ENV, cwd: path });
      return path;
    },
    /** Returns the path of maya's clone, which is created on first use. */
    laptop() {
      userClone ??= project.clone();
      return userClone;
    },
    cli(args: string[], { cwd = project.laptop(), env: extraEnv = {} } = {}): ProcessHandle {
      const { serverUrl, apiUrl, graphqlUrl } = github.urls();
      const urls = { GITHUB_SERVER_URL: serverUrl, GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: graphqlUrl };
      const HOME = join(directory, "home");
      mkdirSync(HOME, { recursive: true });
      commands.push(
        startProcess([process.execPath, join(dist, "cli.js"), ...args], cwd, {
          ...GIT_ENV,
          HOME,
          GITHUB_TOKEN: personalToken,
          ...urls,
          ...env,
          ...extraEnv,
        }),
      );
      return commands.at(-1);
    },

    issue: (number: number) => requireIssue(repo, number),
    issues: () => repo.issues.filter((issue) => !issue.pull),
    labels: (number: number): string[] =>
      requireIssue(repo, number)
        .labels.map((label) => label.name)
        .sort(),
    /** The bodies of the comments by bots. */
    botComments: (number: number): string[] =>
      requireIssue(repo, number)
        .comments.filter(({ author }) => isBot(author))
        .map(({ body }) => body),
    pull: (number: number) => toPullView(requirePull(repo, number)),
    pulls: (state?: "open" | "closed" | "merged") =>
      listRepoPulls(repo)
        .map(toPullView)
        .filter((pull) => (state ?? pull.state) === pull.state),
    /** Returns the latest check run named `checkName` on `target`, a pull request number or a commit. */
    check: (target: number | string, checkName = "muster/review") =>
      listCheckRuns(repo, resolveSha(target)).findLast((check) => check.name === checkName),
    statusOf: (target: number | string, checkName = "muster/review") =>
      listCommitStatuses(repo, resolveSha(target)).find(({ context }) => context === checkName),
    branches: () => [...repo.refs.keys()].filter((ref) => ref.startsWith("refs/heads/")).map((ref) => ref.slice(11)),
    tip,
    paths: (ref?: string) => repo.git.paths(tip(ref)),
    read: (path: string, ref?: string) => repo.git.read(tip(ref), path),

    async stop() {
      project.dropQueued();
      const processes = [...runner.running(), ...commands];
      for (const child of processes) child.kill();
      await Promise.allSettled(processes);
    },
  };
  return project;
}
