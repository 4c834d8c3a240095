// Validates and executes one GraphQL request against GitHub's published schema.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSchema, executeSync, parse, validate, valueFromASTUntyped, visit } from "graphql";
import { authenticateToken } from "../model/access.ts";
import { ApiError, type GitHubState, type LoggedRequest } from "../model/state.ts";
import { Reply } from "../rest/route.ts";
import { mutations, queries } from "./roots.ts";

const SCHEMA_FILE = join(import.meta.dirname, "../../../../node_modules/@octokit/graphql-schema/schema.graphql");
const NOT_ON_ENTERPRISE = /^(blockedBy|blocking|issueDependenciesSummary|(add|remove)BlockedBy|stack)$/;
const MAX_NODES = 500_000;

let schema: ReturnType<typeof buildSchema> | undefined;
const documents = new Map();

function parseDocument(text: string, shouldValidate: boolean) {
  schema ??= buildSchema(readFileSync(SCHEMA_FILE, "utf8"), { assumeValid: true, noLocation: true });
  if (documents.size > 2000) documents.clear();
  if (!documents.has(text)) {
    const document = parse(text, { noLocation: true });
    documents.set(text, { document });
  }
  const cached = documents.get(text);
  if (shouldValidate) cached.errors ??= validate(schema, cached.document);
  return { errors: [], ...cached };
}

/** Uses GitHub's formula, which assumes that every connection returns a full page. */
function estimateQuerySize(document, variables) {
  const size = { nodes: 0, fetches: 0 };
  const walk = (parent, multiplier) => {
    for (const selection of parent.selectionSet?.selections ?? []) {
      const pageArgument = selection.arguments?.find(({ name }) => ["first", "last"].includes(name.value));
      const pageSize = pageArgument ? (valueFromASTUntyped(pageArgument.value, variables) ?? 1) : 1;
      if (pageArgument) size.fetches += multiplier;
      if (pageArgument) size.nodes += multiplier * pageSize;
      const spread =
        selection.kind === "FragmentSpread" &&
        document.definitions.find(({ name }) => name?.value === selection.name.value);
      walk(spread || selection, multiplier * pageSize);
    }
  };
  walk(
    document.definitions.find(({ kind }) => kind === "OperationDefinition"),
    1,
  );
  return size;
}

function findEnterpriseErrors(document) {
  const errors = [];
  visit(document, {
    Field({ name }) {
      if (NOT_ON_ENTERPRISE.test(name.value)) errors.push({ message: `Field '${name.value}' doesn't exist on type` });
    },
  });
  return errors;
}

function resolveField(source, args, context, { fieldName, parentType }) {
  const status = context.site.refusedFields.get(`${parentType.name}.${fieldName}`);
  if (status) throw new ApiError(status, "Resource not accessible by integration");
  if (!(fieldName in source)) throw new Error(`${parentType.name}.${fieldName} is not modelled`);
  return typeof source[fieldName] === "function" ? source[fieldName](args, context) : source[fieldName];
}

function toErrorJson(site: GitHubState, { message, path, originalError: cause }) {
  if (!(cause instanceof ApiError)) {
    site.violations.push(`GraphQL: ${message}`);
    return { message, path };
  }
  const type = { 403: "FORBIDDEN", 404: "NOT_FOUND" }[cause.status] ?? "UNPROCESSABLE";
  return { type, path, message: cause.more.errors?.[0].message ?? message };
}

export function serveGraphql(site: GitHubState, token: string | undefined, request: LoggedRequest): Reply {
  const caller = authenticateToken(site, token);
  const { query, variables } = request.body;
  const { document, errors: validationErrors } = parseDocument(query, site.validate);
  if (validationErrors.length)
    return new Reply(200, { errors: validationErrors.map((error) => toErrorJson(site, error)) });
  const missing = site.enterprise ? findEnterpriseErrors(document) : [];
  if (missing.length) return new Reply(200, { errors: missing });
  const { nodes, fetches } = estimateQuerySize(document, variables);
  if (nodes > MAX_NODES)
    return new Reply(200, {
      errors: [toErrorJson(site, { message: `This query requests up to ${nodes} possible nodes.` })],
    });

  request.points = Math.max(1, Math.round(fetches / 100));
  const { data, errors } = executeSync({
    schema,
    document,
    rootValue: request.write ? mutations : queries,
    contextValue: { site, caller, points: request.points },
    variableValues: variables,
    fieldResolver: resolveField,
  });
  return new Reply(200, { data, errors: errors?.map((error) => toErrorJson(site, error)) });
}
