import { buildSchema, NoUnusedFragmentsRule, parse, validate } from "graphql";
import { expect, test } from "vitest";
import { createGitHubClient, type GitHubClient } from "../../src/backends/github/api/client.ts";
import { readRepositoryFields } from "../../src/backends/github/api/graphql.ts";

const SCHEMA = buildSchema("type Query { unused: Int }");

/** Creates a client whose mock server rejects a query of more than 20 fields. */
function createResourceLimitedClient(): GitHubClient {
  const fetch: typeof globalThis.fetch = async (_, init) => {
    const query: string = JSON.parse(String(init?.body)).query;
    const errors = validate(SCHEMA, parse(query), [NoUnusedFragmentsRule]);
    if (errors.length > 0) return Response.json({ errors });
    const names = query.match(/\bf\d+(?=:)/g) ?? [];
    const limitError = { type: "RESOURCE_LIMITS_EXCEEDED", message: "Resource limits for this query exceeded." };
    if (names.length > 20) return Response.json({ data: { repository: null }, errors: [limitError] });
    return Response.json({ data: { repository: Object.fromEntries(names.map((name) => [name, { number: 1 }])) } });
  };
  return createGitHubClient({
    repository: "acme/app",
    apiUrl: "http://127.0.0.1",
    auth: { token: "t" },
    writeGapMs: 0,
    fetch,
  });
}

test("a query that exceeds GitHub's resource limits is retried in smaller chunks", async () => {
  const results = await readRepositoryFields(
    createResourceLimitedClient(),
    Array(60).fill("issue(number: 1) { number }"),
  );
  expect(results).toEqual(Array(60).fill({ number: 1 }));
});

test("a chunk that does not use the fragment omits it", async () => {
  const fields = ["issue(number: 1) { ...one }", ...Array(59).fill("issue(number: 1) { ... on Issue { number } }")];
  expect(
    await readRepositoryFields(createResourceLimitedClient(), fields, "fragment one on Issue { number }"),
  ).toHaveLength(60);
});

test("while one request waits for a rate limit, no other is sent", async () => {
  const abortController = new AbortController();
  let [requestCount, secondRequest] = [0, Promise.resolve<unknown>(null)];
  const fetch = async () =>
    Response.json({ message: "Slow down." }, { status: 429, headers: { "retry-after": `${60 + requestCount++}` } });
  const readRepository = () => client.rest.repos.get(client.repoParams).catch(({ name }) => name);
  const onWait = () =>
    setImmediate(() => {
      secondRequest = readRepository();
      setImmediate(() => abortController.abort());
    });
  const auth = { token: "t" };
  const client = createGitHubClient({
    repository: "acme/app",
    apiUrl: "http://127.0.0.1",
    auth,
    fetch,
    onWait,
    signal: abortController.signal,
  });
  expect([await readRepository(), await secondRequest, requestCount]).toEqual(["AbortError", "AbortError", 1]);
});
