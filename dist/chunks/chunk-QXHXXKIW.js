import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  GitHubError,
  ignoreStatuses,
  isServerError,
  toGitHubError
} from "./chunk-ZNUHIO4Q.js";

// src/backends/github/api/access.ts
var CACHE_TTL_MS = 6e4;
var permissionCaches = /* @__PURE__ */ new WeakMap();
function isBot(actor) {
  return (actor?.__typename ?? actor?.type) === "Bot" || actor?.login.endsWith("[bot]") === true;
}
async function hasWriteAccess(client, actor) {
  if (!actor || isBot(actor)) return false;
  const cache = permissionCaches.get(client) ?? /* @__PURE__ */ new Map();
  permissionCaches.set(client, cache);
  const cached = cache.get(actor.login);
  if (cached && Date.now() - cached.cachedAt < CACHE_TTL_MS) return cached.hasAccess;
  const response = await client.rest.repos.getCollaboratorPermissionLevel({ ...client.repoParams, username: actor.login }).catch(ignoreStatuses(404));
  const hasAccess = response?.data.permission === "write" || response?.data.permission === "admin";
  cache.set(actor.login, { cachedAt: Date.now(), hasAccess });
  return hasAccess;
}

// src/backends/github/api/graphql.ts
var MAX_BATCH_WEIGHT = 20;
var CREATION_WEIGHT = 4;
var FIELDS_PER_QUERY = 500;
var OPTIONAL_PATHS = /\.(closer|actor|author|editor|userContentEdits|(blockedBy|closingIssuesReferences)\.nodes\.\d+)(\.|$)/;
var DELETABLE_PATHS = /\.(baseRef|headRef|mergeCommit|workflowRun)$/;
function isGraphqlRateLimit({ type, message }) {
  return type?.startsWith("RATE_LIMIT") || /rate limit|submitted too quickly/i.test(message);
}
function isIgnorableError({ type, path = [] }) {
  const fieldPath = path.join(".");
  if (OPTIONAL_PATHS.test(fieldPath)) return type === "NOT_FOUND" || type === "FORBIDDEN";
  const isLookup = path.length <= 2 && fieldPath !== "" && fieldPath !== "repository";
  return type === "NOT_FOUND" && (isLookup || DELETABLE_PATHS.test(fieldPath));
}
function convertGraphqlError(operation, graphqlError, headers = {}) {
  const isServerFailure = /^Something went wrong|timed? ?out|^Resource limits/i.test(graphqlError.message);
  const status = isGraphqlRateLimit(graphqlError) ? 429 : isServerFailure ? 502 : { NOT_FOUND: 404, FORBIDDEN: 403 }[graphqlError.type ?? ""] ?? 422;
  return toGitHubError(operation, Object.assign(new Error(graphqlError.message), { status, response: { headers } }));
}
async function postGraphql(client, document, variables, creations = 0) {
  const { data, headers } = await client.request({
    method: "POST",
    url: client.graphqlUrl,
    query: document,
    variables,
    request: { creations }
  });
  if (!data?.data && !data?.errors)
    throw new GitHubError("GitHub's GraphQL response is incomplete: it has neither `data` nor `errors`.", 502);
  return { ...data, headers };
}
function isUnsupportedSchemaError(error) {
  return error instanceof GitHubError && /doesn't exist on type|isn't a defined input type|Cannot query field|Unknown type/.test(error.message);
}
async function runQuery(client, document, variables = {}) {
  for (let waitCount = 0; ; waitCount++) {
    const {
      data,
      errors = [],
      headers
    } = await postGraphql(
      client,
      document,
      document.includes("$owner") ? { ...client.repoParams, ...variables } : variables
    );
    const graphqlError = errors.find((candidate) => !isIgnorableError(candidate));
    if (!graphqlError) return data;
    const error = convertGraphqlError(`the query ${graphqlError.path?.join(".") ?? ""}`.trim(), graphqlError, headers);
    if (!isGraphqlRateLimit(graphqlError)) throw error;
    await client.waitForRateLimit(error, waitCount);
  }
}
async function readInChunks(inputs, chunkSize, readChunk) {
  const results = [];
  for (let offset = 0; offset < inputs.length; offset += chunkSize) {
    const chunk = inputs.slice(offset, offset + chunkSize);
    try {
      results.push(...await readChunk(chunk));
    } catch (error) {
      if (!isServerError(error) || chunk.length <= 20) throw error;
      return [...results, ...await readInChunks(inputs.slice(offset), Math.ceil(chunk.length / 5), readChunk)];
    }
  }
  return results;
}
function readRepositoryFields(client, fields, fragment = "", chunkSize = FIELDS_PER_QUERY) {
  return readInChunks(fields, chunkSize, async (chunk) => {
    const selection = chunk.map((field, index) => `f${index}: ${field}`).join("\n");
    const usedFragment = /\.\.\.\w/.test(selection) ? fragment : "";
    const document = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${selection} } } ${usedFragment}`;
    const { repository } = await runQuery(client, document);
    return chunk.map((_, index) => repository[`f${index}`] ?? null);
  });
}
function readNodes(client, ids, selection, fragments) {
  return readInChunks(ids, FIELDS_PER_QUERY, async (chunk) => {
    const fields = Array.from({ length: Math.ceil(chunk.length / 100) }, (_, index) => {
      return `n${index}: nodes(ids: ${JSON.stringify(chunk.slice(index * 100, (index + 1) * 100))}) ${selection}`;
    });
    return Object.values(
      await runQuery(client, `{ ${fields.join("\n")} } ${fragments}`)
    ).flat();
  });
}
var batchWeightLimits = /* @__PURE__ */ new WeakMap();
function isCreation({ name }) {
  return /^(create|addComment)/.test(name);
}
async function* streamMutations(client, mutations, signal) {
  const queue = [...mutations];
  let waitCount = 0;
  while (queue.length > 0 && !signal?.aborted) {
    const maxWeight = batchWeightLimits.get(client) ?? MAX_BATCH_WEIGHT;
    const reduceBatchWeight = (error) => {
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
    const rateLimited = [];
    let rateLimitError;
    for (const [index, mutation] of batch.entries()) {
      const payload = data?.[`m${index}`];
      const graphqlError = errors.find(({ path }) => path?.[0] === `m${index}`) ?? (payload ? void 0 : errors[0]);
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
async function runMutations(client, ...mutations) {
  const payloads = /* @__PURE__ */ new Map();
  for await (const [mutation, result] of streamMutations(client, mutations)) {
    if (result instanceof GitHubError) throw result;
    payloads.set(mutation, result);
  }
  return mutations.map((mutation) => payloads.get(mutation));
}
function buildMutationDocument(batch) {
  const inputs = batch.map(({ name }, index) => `$m${index}: ${name[0]?.toUpperCase()}${name.slice(1)}Input!`);
  const fields = batch.map(
    ({ name, select = "clientMutationId" }, index) => `m${index}: ${name}(input: $m${index}) { ${select} }`
  );
  return `mutation(${inputs.join(", ")}) { ${fields.join("\n")} }`;
}

// src/backends/github/commands.ts
function parseSlashCommand(body) {
  const [match, verb = "", text = ""] = /^\s*\/muster(?=\s|$)\s*([^\s:]*):?(.*)$/is.exec(body) ?? [];
  return match === void 0 ? null : { verb: verb.toLowerCase(), text: text.replaceAll("\r\n", "\n").trim() };
}
async function addCommandReactions(client, reactions, signal) {
  const mutations = Object.entries(reactions).map(([subjectId, succeeded]) => ({
    name: "addReaction",
    input: { subjectId, content: succeeded ? "THUMBS_UP" : "CONFUSED" }
  }));
  const acknowledgedIds = /* @__PURE__ */ new Set();
  for await (const [{ input }, result] of streamMutations(client, mutations, signal)) {
    if (isServerError(result)) throw result;
    acknowledgedIds.add(input.subjectId);
  }
  return acknowledgedIds;
}

export {
  isBot,
  hasWriteAccess,
  isUnsupportedSchemaError,
  runQuery,
  readRepositoryFields,
  readNodes,
  streamMutations,
  runMutations,
  parseSlashCommand,
  addCommandReactions
};
