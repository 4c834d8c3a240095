import type { GitHubClient } from "./client.ts";
import { GitHubError, isServerError, toGitHubError } from "./errors.ts";

/** GitHub times a request out after ten seconds, and mutations that create objects are slow. */
const MAX_BATCH_WEIGHT = 20;
const CREATION_WEIGHT = 4;
const FIELDS_PER_QUERY = 500;

/**
 * The paths at which null is a safe value: it identifies no user, keeps a blocker active, or leaves a text untrusted or
 * unused.
 */
const OPTIONAL_PATHS =
  /\.(closer|actor|author|editor|userContentEdits|(blockedBy|closingIssuesReferences)\.nodes\.\d+)(\.|$)/;
/**
 * References to objects that can be deleted. Only NOT_FOUND is ignored there: FORBIDDEN means that the token lacks a
 * permission.
 */
const DELETABLE_PATHS = /\.(baseRef|headRef|mergeCommit|workflowRun)$/;

interface GraphqlError {
  type?: string;
  message: string;
  path?: (string | number)[];
}

interface GraphqlResponse {
  data?: Record<string, unknown> | null;
  errors?: GraphqlError[];
}

function isGraphqlRateLimit({ type, message }: GraphqlError): boolean {
  return type?.startsWith("RATE_LIMIT") || /rate limit|submitted too quickly/i.test(message);
}

/**
 * Whether the null that GitHub returns with this error is usable. Any other null could be mistaken for a deleted issue
 * or an empty list.
 */
function isIgnorableError({ type, path = [] }: GraphqlError): boolean {
  const fieldPath = path.join(".");
  if (OPTIONAL_PATHS.test(fieldPath)) return type === "NOT_FOUND" || type === "FORBIDDEN";
  const isLookup = path.length <= 2 && fieldPath !== "" && fieldPath !== "repository";
  return type === "NOT_FOUND" && (isLookup || DELETABLE_PATHS.test(fieldPath));
}

function convertGraphqlError(operation: string, graphqlError: GraphqlError, headers: object = {}): GitHubError {
  // These messages mean that the request exceeded a time or resource limit. It may have been partly applied.
  const isServerFailure = /^Something went wrong|timed? ?out|^Resource limits/i.test(graphqlError.message);
  const status = isGraphqlRateLimit(graphqlError)
    ? 429
    : isServerFailure
      ? 502
      : ({ NOT_FOUND: 404, FORBIDDEN: 403 }[graphqlError.type ?? ""] ?? 422);
  return toGitHubError(operation, Object.assign(new Error(graphqlError.message), { status, response: { headers } }));
}

async function postGraphql(
  client: GitHubClient,
  document: string,
  variables: object,
  creations = 0,
): Promise<GraphqlResponse & { headers: object }> {
  const { data, headers } = await client.request({
    method: "POST",
    url: client.graphqlUrl,
    query: document,
    variables,
    request: { creations },
  });
  if (!data?.data && !data?.errors)
    throw new GitHubError("GitHub's GraphQL response is incomplete: it has neither `data` nor `errors`.", 502);
  return { ...(data as GraphqlResponse), headers };
}

/** Whether the server's schema lacks a requested field or type, as on an older GitHub Enterprise Server. */
export function isUnsupportedSchemaError(error: unknown): boolean {
  return (
    error instanceof GitHubError &&
    /doesn't exist on type|isn't a defined input type|Cannot query field|Unknown type/.test(error.message)
  );
}

/**
 * Runs a query, and supplies `$owner` and `$repo` if it declares them. A lookup that finds nothing is null, and so is
 * an inaccessible optional field. Any other error throws, as does a missing repository.
 */
export async function runQuery<T>(client: GitHubClient, document: string, variables: object = {}): Promise<T> {
  for (let waitCount = 0; ; waitCount++) {
    const {
      data,
      errors = [],
      headers,
    } = await postGraphql(
      client,
      document,
      document.includes("$owner") ? { ...client.repoParams, ...variables } : variables,
    );
    const graphqlError = errors.find((candidate) => !isIgnorableError(candidate));
    if (!graphqlError) return data as T;
    const error = convertGraphqlError(`the query ${graphqlError.path?.join(".") ?? ""}`.trim(), graphqlError, headers);
    if (!isGraphqlRateLimit(graphqlError)) throw error;
    await client.waitForRateLimit(error, waitCount);
  }
}

/** Reads `inputs` in chunks of `chunkSize`. After a server error, such as a timeout, retries with smaller chunks. */
async function readInChunks<Input, T>(
  inputs: Input[],
  chunkSize: number,
  readChunk: (chunk: Input[]) => Promise<T[]>,
): Promise<T[]> {
  const results: T[] = [];
  for (let offset = 0; offset < inputs.length; offset += chunkSize) {
    const chunk = inputs.slice(offset, offset + chunkSize);
    try {
      results.push(...(await readChunk(chunk)));
    } catch (error) {
      if (!isServerError(error) || chunk.length <= 20) throw error;
      return [...results, ...(await readInChunks(inputs.slice(offset), Math.ceil(chunk.length / 5), readChunk))];
    }
  }
  return results;
}

/**
 * Reads many fields of the repository, such as `issue(number: 1) { title }`, in batched requests. Results are in the
 * order of `fields`.
 */
export function readRepositoryFields<T>(
  client: GitHubClient,
  fields: string[],
  fragment = "",
  chunkSize = FIELDS_PER_QUERY,
): Promise<(T | null)[]> {
  return readInChunks(fields, chunkSize, async (chunk) => {
    const selection = chunk.map((field, index) => `f${index}: ${field}`).join("\n");
    // GraphQL rejects an unused fragment.
    const usedFragment = /\.\.\.\w/.test(selection) ? fragment : "";
    const document = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${selection} } } ${usedFragment}`;
    const { repository } = await runQuery<{ repository: Record<string, T | null> }>(client, document);
    return chunk.map((_, index) => repository[`f${index}`] ?? null);
  });
}

/** Like `readRepositoryFields`, but by node ID. */
export function readNodes<T>(
  client: GitHubClient,
  ids: string[],
  selection: string,
  fragments: string,
): Promise<(T | null)[]> {
  return readInChunks(ids, FIELDS_PER_QUERY, async (chunk) => {
    const fields = Array.from({ length: Math.ceil(chunk.length / 100) }, (_, index) => {
      return `n${index}: nodes(ids: ${JSON.stringify(chunk.slice(index * 100, (index + 1) * 100))}) ${selection}`;
    });
    return Object.values(
      await runQuery<Record<string, (T | null)[]>>(client, `{ ${fields.join("\n")} } ${fragments}`),
    ).flat();
  });
}

/** For example, `{ name: "addComment", input: { subjectId, body }, select: "commentEdge { node { id } }" }`. */
export interface Mutation {
  name: string;
  input: object;
  select?: string;
}

/** Halved after a server error, because the batch may have been too large. */
const batchWeightLimits = new WeakMap<GitHubClient, number>();

function isCreation({ name }: Mutation): boolean {
  return /^(create|addComment)/.test(name);
}

/**
 * Runs `mutations` in order, in batches, and yields each one with its payload or error. Retries those that were
 * rate-limited. Throws if a whole request fails.
 */
export async function* streamMutations<M extends Mutation>(
  client: GitHubClient,
  mutations: M[],
  signal?: AbortSignal,
): AsyncGenerator<[M, unknown]> {
  const queue = [...mutations];
  let waitCount = 0;
  while (queue.length > 0 && !signal?.aborted) {
    const maxWeight = batchWeightLimits.get(client) ?? MAX_BATCH_WEIGHT;
    const reduceBatchWeight = (error: unknown): void => {
      if (isServerError(error)) batchWeightLimits.set(client, Math.max(maxWeight / 2, CREATION_WEIGHT));
    };
    let weight = 0;
    const overflowIndex = queue.findIndex((queued) => {
      weight += isCreation(queued) ? CREATION_WEIGHT : 1;
      return weight > maxWeight;
    });
    const batch = queue.splice(0, overflowIndex === -1 ? queue.length : overflowIndex);
    const variables = Object.fromEntries(batch.map(({ input }, index) => [`m${index}`, input]));
    const response = postGraphql(client, buildMutationDocument(batch), variables, batch.filter(isCreation).length);
    await response.catch(reduceBatchWeight);
    const { data, errors = [], headers } = await response;
    const rateLimited: M[] = [];
    let rateLimitError: GitHubError | undefined;
    for (const [index, mutation] of batch.entries()) {
      const payload = data?.[`m${index}`];
      const graphqlError = errors.find(({ path }) => path?.[0] === `m${index}`) ?? (payload ? undefined : errors[0]);
      const error = graphqlError && convertGraphqlError(mutation.name, graphqlError, headers);
      reduceBatchWeight(error);
      if (error?.status === 429) {
        rateLimitError = error;
        rateLimited.push(mutation);
      } else yield [mutation, error ?? payload];
    }
    queue.unshift(...rateLimited);
    if (rateLimited.length < batch.length) waitCount = 0;
    if (rateLimitError) await client.waitForRateLimit(rateLimitError, waitCount++);
  }
}

/** Runs `mutations` and returns their payloads. Throws the first error. */
export async function runMutations<T>(client: GitHubClient, ...mutations: Mutation[]): Promise<T[]> {
  const payloads = new Map<Mutation, unknown>();
  for await (const [mutation, result] of streamMutations(client, mutations)) {
    if (result instanceof GitHubError) throw result;
    payloads.set(mutation, result);
  }
  return mutations.map((mutation) => payloads.get(mutation) as T);
}

function buildMutationDocument(batch: Mutation[]): string {
  const inputs = batch.map(({ name }, index) => `$m${index}: ${name[0]?.toUpperCase()}${name.slice(1)}Input!`);
  const fields = batch.map(
    ({ name, select = "clientMutationId" }, index) => `m${index}: ${name}(input: $m${index}) { ${select} }`,
  );
  return `mutation(${inputs.join(", ")}) { ${fields.join("\n")} }`;
}
