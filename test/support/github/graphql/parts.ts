// Fields that several GraphQL types share, and the types that are reachable from a commit.
import { getAppSlug, getAuthorAssociation, isBot, requirePermission } from "../model/access.ts";
import { getCommitOutcome, getSuiteConclusion, listCommitStatuses, listRollupChecks } from "../model/checks.ts";
import { formatTimestamp, getAppId, getRepoWebUrl, hashNameToId } from "../model/json.ts";
import type { Repo } from "../model/state.ts";
import { createConnection, createListResolver, toEnumValue } from "./connection.ts";

/** Unlike REST, GraphQL omits the `[bot]` suffix from an App's login. */
export const toActorNode = (login: string | undefined) =>
  login
    ? {
        __typename: isBot(login) ? "Bot" : "User",
        login: getAppSlug(login),
        id: `U_${login}`,
        databaseId: hashNameToId(login),
      }
    : null;

export const toLabelNode = (label) => ({ __typename: "Label", ...label, id: `LA_${label.id}` });
const getDatabaseIds = (id: number) => ({ databaseId: id, fullDatabaseId: String(id) });

export const getAuthoredFields = (repo: Repo, content) => ({
  ...getDatabaseIds(content.id),
  body: content.body,
  author: toActorNode(content.author),
  authorAssociation: getAuthorAssociation(repo, content.author),
  editor: toActorNode(content.editor),
  createdAt: formatTimestamp(content.createdAt),
  updatedAt: formatTimestamp(content.updatedAt),
  lastEditedAt: formatTimestamp(content.editedAt),
  includesCreatedEdit: content.edits !== undefined,
  userContentEdits: createListResolver(
    () => content.edits ?? [],
    ({ at, by }) => ({ editedAt: formatTimestamp(at), editor: toActorNode(by) }),
  ),
  viewerDidAuthor: (_, { caller }) => caller.login === content.author,
});

export const REACTIONS = { THUMBS_UP: "+1", THUMBS_DOWN: "-1" };
export const toReactionNode = ({ id, author, content }) => ({
  id: `RE_${id}`,
  content: Object.keys(REACTIONS).find((name) => REACTIONS[name] === content) ?? toEnumValue(content),
  user: isBot(author) ? null : toActorNode(author),
});
export const createReactionsResolver = (subject) =>
  createListResolver(
    ({ content }) => subject.reactions.map(toReactionNode).filter((node) => (content ?? node.content) === node.content),
    (node) => node,
  );

function toSuiteNode(repo: Repo, id: number, sha: string) {
  const run = repo.runs.find((candidate) => candidate.id === id);
  const checks = repo.checkRuns.filter((check) => check.suite === id && check.sha === sha);
  const slug = checks[0]?.app ?? "github-actions";
  const { status, conclusion } = run ?? checks.at(-1);
  return {
    id: `CS_${id}`,
    databaseId: id,
    status: toEnumValue(status),
    conclusion: toEnumValue(run ? getSuiteConclusion(run) : conclusion),
    app: { slug, name: slug, databaseId: getAppId(repo.site, slug) },
    checkRuns: createListResolver(
      () => checks,
      (check) => toCheckRunNode(repo, check),
    ),
    workflowRun: (_, { caller }) => {
      if (!run) return null;
      requirePermission(caller, repo, "actions", "read");
      const url = getRepoWebUrl(repo, `/actions/runs/${id}`);
      const workflow = { id: `W_${hashNameToId(run.path)}`, name: run.name };
      return { databaseId: id, event: run.event, url, workflow, file: { path: run.path } };
    },
  };
}

const createIsRequiredResolver =
  (repo: Repo, name: string) =>
  ({ pullRequestNumber }) =>
    repo.settings.rules[repo.issues[pullRequestNumber - 1].pull.base]?.checks?.includes(name) ?? false;

const toCheckRunNode = (repo: Repo, check) => ({
  __typename: "CheckRun",
  id: `CR_${check.id}`,
  databaseId: check.id,
  name: check.name,
  status: toEnumValue(check.status),
  conclusion: toEnumValue(check.conclusion),
  title: check.output.title ?? null,
  summary: check.output.summary ?? null,
  text: check.output.text ?? null,
  externalId: check.externalId,
  detailsUrl: check.detailsUrl,
  url: getRepoWebUrl(repo, `/runs/${check.id}`),
  startedAt: formatTimestamp(check.createdAt),
  completedAt: formatTimestamp(check.completedAt),
  isRequired: createIsRequiredResolver(repo, check.name),
  checkSuite: () => toSuiteNode(repo, check.suite, check.sha),
  steps: createListResolver(
    () => check.job?.steps ?? [],
    ({ name, conclusion }) => ({ name, conclusion: toEnumValue(conclusion), status: "COMPLETED" }),
  ),
});

const toStatusNode = (repo: Repo, status) => ({
  __typename: "StatusContext",
  ...status,
  id: `SC_${status.id}`,
  state: toEnumValue(status.state),
  creator: toActorNode(status.author),
  createdAt: formatTimestamp(status.createdAt),
  isRequired: createIsRequiredResolver(repo, status.context),
});

export const createRollupResolver =
  (repo: Repo, sha: string) =>
  (_, { caller }) => {
    const [checks, statuses] = [listRollupChecks(repo, sha), listCommitStatuses(repo, sha)];
    if (checks.length) requirePermission(caller, repo, "checks", "read");
    if (statuses.length) requirePermission(caller, repo, "statuses", "read");
    const nodes = [
      ...checks.map((check) => toCheckRunNode(repo, check)),
      ...statuses.map((status) => toStatusNode(repo, status)),
    ];
    return nodes.length
      ? {
          state: toEnumValue(getCommitOutcome(repo, sha)),
          contexts: createListResolver(
            () => nodes,
            (node) => node,
          ),
        }
      : null;
  };

export const toCommitNode = (repo: Repo, sha: string) => ({
  __typename: "Commit",
  oid: sha,
  message: () => repo.git.commit(sha).message,
  tree: () => ({ oid: repo.git.commit(sha).tree }),
  parents: createListResolver(
    () => repo.git.commit(sha).parents,
    (parent) => toCommitNode(repo, parent),
  ),
  statusCheckRollup: createRollupResolver(repo, sha),
  status: (_, { caller }) => {
    requirePermission(caller, repo, "statuses", "read");
    const contexts = listCommitStatuses(repo, sha).map((status) => toStatusNode(repo, status));
    return contexts.length ? { contexts } : null;
  },
  checkSuites: (args, context) => {
    requirePermission(context.caller, repo, "checks", "read");
    const runSuiteIds = repo.runs.filter((run) => run.sha === sha).map(({ id }) => id);
    const checkSuiteIds = repo.checkRuns.filter((check) => check.sha === sha).map(({ suite }) => suite);
    return createConnection(
      [...new Set([...runSuiteIds, ...checkSuiteIds])],
      (id) => toSuiteNode(repo, id, sha),
      args,
      context,
    );
  },
});

export function toRefNode(repo: Repo, ref: string, prefix = /^refs\/[^/]+\//.exec(ref)?.[0]) {
  const sha = repo.refs.get(ref);
  return sha ? { id: `REF_${ref}`, name: ref.slice(prefix.length), prefix, target: toCommitNode(repo, sha) } : null;
}
