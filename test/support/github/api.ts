// Handles API requests, with logging and fault injection. Both the HTTP server and the in-process `fetch` call it.
import { createHash } from "node:crypto";
import { serveGraphql } from "./graphql/serve.ts";
import { formatTimestamp } from "./model/json.ts";
import { ApiError, type Fault, type GitHubState, type LoggedRequest } from "./model/state.ts";
import { Reply } from "./rest/route.ts";
import { findRoute, serveRest } from "./rest/serve.ts";

type HttpResponse = { status: number; headers: Record<string, string>; text: string | null };

function createFaultError(site: GitHubState, fault: Fault, request: LoggedRequest): ApiError {
  if (fault === "expired") return new ApiError(401, "Bad credentials");
  if (fault === "secondary_limit")
    return new ApiError(
      429,
      "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.",
      {},
      { "retry-after": "1" },
    );
  if (fault !== "rate_limit") return new ApiError(502, "Server Error");
  const message = "API rate limit exceeded";
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.ceil(site.now() / 1000)) };
  if (request.path !== "/graphql") return new ApiError(403, message, {}, headers);
  return new ApiError(200, message, { errors: [{ type: "RATE_LIMITED", message }] }, headers);
}

function serveJobLog(site: GitHubState, id: number): HttpResponse {
  const check = [...site.repos.values()].flatMap((repo) => repo.checkRuns).find((candidate) => candidate.id === id);
  const timestamp = formatTimestamp(check.createdAt).replace("Z", ".0000000Z");
  const text = check.job.log
    .split("\n")
    .map((line) => `${timestamp} ${line}\n`)
    .join("");
  return { status: 200, headers: { "content-type": "text/plain" }, text };
}

function routeRequest(site: GitHubState, url: URL, token: string | undefined, request: LoggedRequest): Reply {
  try {
    const fault = site.faultFor(request);
    if (fault && fault !== "lost_answer") throw createFaultError(site, fault, request);
    const response =
      request.path === "/graphql" ? serveGraphql(site, token, request) : serveRest(site, url, token, request);
    if (fault) throw createFaultError(site, fault, request);
    return response;
  } catch (error) {
    if (error instanceof ApiError)
      return new Reply(
        error.status,
        { message: error.message, ...error.more, status: String(error.status) },
        error.headers,
      );
    site.violations.push(`The fake failed on ${request.method} ${request.path}: ${error.stack}`);
    return new Reply(500, { message: "Server Error" });
  }
}

export function handleApiRequest(
  site: GitHubState,
  method: string,
  requestUrl: string,
  headers: Record<string, string>,
  text: string,
): HttpResponse {
  const url = new URL(requestUrl, site.url);
  if (url.pathname.startsWith("/_logs/")) return serveJobLog(site, Number(url.pathname.split("/")[2]));
  const path = site.enterprise
    ? /^\/api(?:\/v3(?!\/graphql)|(?=\/graphql$))(.*)/.exec(url.pathname)?.[1]
    : url.pathname;
  if (!path) return { status: 404, headers: { "content-type": "text/html" }, text: "Not Found" };

  const token = headers.authorization?.split(" ")[1];
  const body = text ? JSON.parse(text) : undefined;
  const request: LoggedRequest = {
    method,
    path,
    route: findRoute(method, path)?.name ?? `${method} ${path}`,
    body,
    write: path === "/graphql" ? /^\s*mutation\b/m.test(body?.query) : method !== "GET" && !path.startsWith("/app/"),
    login: site.tokens.get(token)?.login ?? null,
    status: 0,
  };
  site.requests.push(request);
  const response = routeRequest(site, url, token, request);
  const json = response.body === undefined ? null : JSON.stringify(response.body);
  const etag =
    method === "GET" &&
    response.status === 200 &&
    `W/"${createHash("md5")
      .update(json ?? "")
      .digest("hex")}"`;
  const isNotModified = etag && etag === headers["if-none-match"];
  request.status = isNotModified ? 304 : response.status;
  return {
    status: request.status,
    text: isNotModified ? null : json,
    headers: {
      "content-type": "application/json; charset=utf-8",
      date: new Date(site.now()).toUTCString(),
      "x-ratelimit-remaining": "999",
      ...(site.enterprise && { "x-github-enterprise-version": "3.18.0" }),
      ...(etag && { etag }),
      ...response.headers,
    },
  };
}

export function createFakeFetch(site: GitHubState): typeof fetch {
  return async function fakeFetch(requestUrl, { method = "GET", headers = {}, body = "", redirect } = {}) {
    const {
      status,
      text,
      headers: responseHeaders,
    } = handleApiRequest(site, method, String(requestUrl), Object.fromEntries(new Headers(headers)), body);
    if (status === 302 && redirect !== "manual") return fakeFetch(responseHeaders.location);
    return Object.defineProperty(new Response(text, { status, headers: responseHeaders }), "url", {
      value: String(requestUrl),
    });
  };
}
