// A stateless adapter that serves muster's GitHub pull request calls from Gitea's API.
import { schema } from "@octokit/graphql-schema";
import { buildSchema, graphql } from "graphql";

const DRAFT_PREFIX = "WIP: ";
const GITHUB_SCHEMA = buildSchema(schema.idl, { assumeValid: true });

export const isDraft = ({ title }) => title.startsWith(DRAFT_PREFIX);
const formatTitle = (title: string, draft: boolean) => (draft ? DRAFT_PREFIX : "") + title.replace(DRAFT_PREFIX, "");
const createConnection = (nodes) => ({ nodes, pageInfo: { hasNextPage: false, endCursor: null } });

export function createGiteaBridge({ api, readTreeId }, repository: string): typeof fetch {
  const callApi = (method, path, body?) => api(method, `/repos/${repository}${path}`, body);
  const getData = async (path) => (await callApi("GET", path)).data;
  const getBranchName = (pullRef) => pullRef.label ?? pullRef.ref;

  const toPullNode = (pull) => ({
    id: String(pull.number),
    number: pull.number,
    body: pull.body,
    state: pull.merged ? "MERGED" : pull.state.toUpperCase(),
    isDraft: isDraft(pull),
    isCrossRepository: false,
    baseRefName: getBranchName(pull.base),
    headRefOid: pull.head.sha,
    closedAt: pull.closed_at,
    // Gitea also returns false for a draft, and while its mergeability check is running.
    mergeable: pull.mergeable ? "MERGEABLE" : "UNKNOWN",
    mergeStateStatus: pull.mergeable ? "CLEAN" : "UNKNOWN",
    isInMergeQueue: false,
    isMergeQueueEnabled: false,
    mergeCommit: pull.merge_commit_sha && {
      oid: pull.merge_commit_sha,
      tree: async () => ({ oid: await readTreeId(repository, pull.merge_commit_sha) }),
    },
    labels: createConnection([]),
    latestOpinionatedReviews: createConnection([]),
    headRef: {
      target: { __typename: "Commit", oid: pull.head.sha, checkSuites: createConnection([]), statusCheckRollup: null },
    },
    async timelineItems() {
      const { status } = await callApi("GET", `/branches/${getBranchName(pull.base)}`);
      return createConnection(status === 404 ? [{ __typename: "BaseRefDeletedEvent", createdAt: pull.closed_at }] : []);
    },
  });

  const createDraftMutation =
    (draft: boolean) =>
    async ({ input }) => {
      const path = `/pulls/${input.pullRequestId}`;
      await callApi("PATCH", path, { title: formatTitle((await getData(path)).title, draft) });
      return {};
    };

  const rootValue = {
    repository: {
      id: repository,
      issues: createConnection([]),
      // Gitea's lists are immediately consistent, so no newer issue or pull request exists.
      issueOrPullRequest: null,
      pullRequest: async ({ number }) => toPullNode(await getData(`/pulls/${number}`)),
      async pullRequests({ headRefName }) {
        const pulls = await getData("/pulls?state=all&sort=oldest&limit=50");
        if (!headRefName) return createConnection(pulls.slice(-1).map(toPullNode));
        return createConnection(pulls.filter(({ head }) => getBranchName(head) === headRefName).map(toPullNode));
      },
    },
    convertPullRequestToDraft: createDraftMutation(true),
    markPullRequestReadyForReview: createDraftMutation(false),
  };

  async function handleRestRequest(method: string, path: string, body) {
    if (path === "/check-runs") return { status: 403, data: { message: "You must authenticate via a GitHub App." } };
    if (method === "POST" && path === "/pulls") {
      const { status, data } = await callApi(method, path, { ...body, title: formatTitle(body.title, body.draft) });
      return { status: status === 409 ? 422 : status, data: { ...data, node_id: String(data.number) } };
    }
    if (method === "PATCH" && body.title)
      return callApi(method, path, { ...body, title: formatTitle(body.title, isDraft(await getData(path))) });
    return callApi(method, path, body);
  }

  return async (url, { method, body: text }) => {
    const { pathname } = new URL(url);
    const body = text ? JSON.parse(text) : undefined;
    if (pathname.endsWith("/graphql"))
      return Response.json(
        await graphql({ schema: GITHUB_SCHEMA, source: body.query, variableValues: body.variables, rootValue }),
      );
    const { status, data } = await handleRestRequest(method, pathname.split(`/repos/${repository}`)[1], body);
    return Response.json(data, { status });
  };
}
