// Serves one REST request: finds its OpenAPI operation, authorizes and validates it, handles it, and validates the
// response.
import { authenticateToken, checkAppToken, requirePermission } from "../model/access.ts";
import { ApiError, type GitHubState, type LoggedRequest, requireFound } from "../model/state.ts";
import { checkRoutes } from "./checks.ts";
import { issueRoutes } from "./issues.ts";
import { pullRoutes } from "./pulls.ts";
import { repoRoutes } from "./repos.ts";
import { Page, Reply } from "./route.ts";
import { fillRequiredFields, getSchemaError, listSchemaKeys, operations } from "./spec.ts";

const NOT_ON_ENTERPRISE = /\/(dependencies|sub_issues?|parent|merge-async|stacks)\b/;

const routes = Object.entries({ ...repoRoutes, ...issueRoutes, ...pullRoutes, ...checkRoutes })
  .map(([key, handle]) => {
    const [method, path, scope] = key.replace("~", "/repos/{owner}/{repo}").split(" ");
    const name = `${method} ${path}`;
    if (!operations[name]) throw new Error(`GitHub's OpenAPI description has no operation ${name}`);
    const pattern = name.replace(/\{(ref|path|branch)\}$/, "(?<$1>.+)").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
    return { name, scope, handle, operation: operations[name], pattern: new RegExp(`^${pattern}$`) };
  })
  // Routes with more literal text come first: a literal segment beats a parameter, and a longer path beats a parameter
  // that matches slashes.
  .sort((a, b) => b.name.replace(/\{\w+\}/g, "").length - a.name.replace(/\{\w+\}/g, "").length);

export function findRoute(method: string, path: string) {
  return routes.find(({ pattern }) => pattern.test(`${method} ${path}`));
}

function validateRequest(operation, parameters, body): string | undefined {
  for (const [name, text] of Object.entries(parameters)) {
    const schema = operation.parameters[name];
    if (!schema) return `unknown parameter ${name}`;
    if (schema.enum && !schema.enum.includes(text)) return `${name} cannot be ${text}`;
    if (schema.type === "integer" && !/^\d+$/.test(text)) return `parameter ${name} must be an integer, got ${text}`;
    if (schema.format === "date-time" && Number.isNaN(Date.parse(text)))
      return `parameter ${name} must be a date-time, got ${text}`;
  }
  const knownKeys = Array.isArray(body) ? Object.keys(body) : listSchemaKeys(operation.body ?? {});
  const unknownKey = Object.keys(body).find((key) => !knownKeys.includes(key));
  return unknownKey
    ? `unknown body field ${unknownKey}`
    : operation.body
      ? getSchemaError(operation.body, body)
      : undefined;
}

function paginateList(site: GitHubState, url: URL, { items, toJson, wrap }: Page): Reply {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), site.pageSize);
  const page = Number(url.searchParams.get("page") ?? 1);
  const last = Math.ceil(items.length / size);
  const formatLink = (number, rel) => {
    const target = new URL(url);
    target.searchParams.set("page", String(number));
    return `<${target}>; rel="${rel}"`;
  };
  const headers = page < last ? { link: `${formatLink(page + 1, "next")}, ${formatLink(last, "last")}` } : {};
  const pageItems = items.slice((page - 1) * size, page * size).map((item) => toJson(item));
  return new Reply(200, wrap(pageItems, items.length), headers);
}

export function serveRest(site: GitHubState, url: URL, token: string | undefined, request: LoggedRequest): Reply {
  const route = findRoute(request.method, request.path);
  if (!route) {
    site.violations.push(`${request.method} ${request.path} is not modelled`);
    throw new ApiError(404, "Not Found");
  }
  const { name, scope, operation } = route;
  const groups = route.pattern.exec(`${request.method} ${request.path}`).groups ?? {};
  const path = Object.fromEntries(Object.entries(groups).map(([key, text]) => [key, decodeURIComponent(text)]));
  const [query, body] = [Object.fromEntries(url.searchParams), request.body ?? {}];

  const caller = scope === "jwt" ? checkAppToken(site, token) : authenticateToken(site, token);
  const repo = path.repo && requireFound(site.repos.get(`${path.owner}/${path.repo}`.toLowerCase()));
  if (repo && caller) requirePermission(caller, repo, scope, request.write ? "write" : "read");
  if (site.enterprise && NOT_ON_ENTERPRISE.test(name)) throw new ApiError(404, "Not Found");
  const requestError = site.validate && validateRequest(operation, { ...path, ...query }, body);
  if (requestError) {
    site.violations.push(`Invalid request to ${name}: ${requestError}`);
    throw new ApiError(422, `Invalid request.\n\n${requestError}`);
  }

  const result = route.handle({ site, repo, caller, path, query, body });
  const defaultStatus = Number(Object.keys(operation.responses)[0]);
  const reply =
    result instanceof Page
      ? paginateList(site, url, result)
      : result instanceof Reply
        ? result
        : new Reply(defaultStatus, result);
  const schema = operation.responses[reply.status];
  if (!schema) return new Reply(reply.status, undefined, reply.headers);
  // The merge-async schema has several variants, so filling in defaults could invalidate a valid response.
  const json = name.includes("merge-async") ? reply.body : fillRequiredFields(schema, reply.body);
  const responseError = site.validate && getSchemaError(schema, json);
  if (responseError) site.violations.push(`The fake's response to ${name} violates the schema: ${responseError}`);
  return new Reply(reply.status, json, reply.headers);
}
