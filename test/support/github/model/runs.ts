// Creates workflow runs for events, according to the repository's workflow files.
import { parse } from "yaml";
import { ACTIONS_LOGIN } from "./access.ts";
import { createCheckRun } from "./checks.ts";
import { emitWebhook } from "./events.ts";
import { getRepoWebUrl, hashNameToId, toRepoJson, toRunJson, toUserJson } from "./json.ts";
import { computeMergedTree } from "./pulls.ts";
import {
  ApiError,
  type Caller,
  type Delivery,
  getBranchTip,
  type Repo,
  requireFound,
  type WorkflowRun,
} from "./state.ts";

export const ACTIONS_CALLER: Caller = { kind: "actions", login: ACTIONS_LOGIN };
const PULL_TYPES = ["opened", "synchronize", "reopened"];
const workflowCache = new Map();

export function listWorkflows(repo: Repo, sha = getBranchTip(repo, repo.settings.defaultBranch)) {
  const paths = sha ? repo.git.paths(sha).filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)) : [];
  return paths.map((path) => {
    const text = repo.git.read(sha, path);
    if (!workflowCache.has(text)) workflowCache.set(text, parse(text));
    const workflow = workflowCache.get(text);
    const isList = typeof workflow.on === "string" || Array.isArray(workflow.on);
    const on = isList ? Object.fromEntries([workflow.on].flat().map((name) => [name, null])) : workflow.on;
    return { path, name: workflow.name ?? path, workflow, on };
  });
}

export const getWorkflow = (repo: Repo, id: string) =>
  requireFound(
    listWorkflows(repo).find(({ path }) => [path, path.split("/").at(-1), String(hashNameToId(path))].includes(id)),
  );

export function addRun(repo: Repo, { path, name, workflow }, fields: Partial<WorkflowRun>): WorkflowRun {
  const branch = repo.settings.defaultBranch;
  repo.runs.push({
    id: repo.site.nextId(),
    repo,
    name,
    path,
    workflow,
    payload: { repository: toRepoJson(repo) },
    inputs: {},
    actor: repo.owner,
    ref: `refs/heads/${branch}`,
    sha: getBranchTip(repo, branch),
    depth: 0,
    status: "queued",
    conclusion: null,
    createdAt: repo.site.now(),
    ...fields,
  });
  return repo.runs.at(-1);
}

export function dispatchWorkflow(repo: Repo, caller: Caller, id: string, { ref, inputs = {} }): WorkflowRun {
  const file = getWorkflow(repo, id);
  const branch = ref.replace("refs/heads/", "");
  const declared = file.on.workflow_dispatch?.inputs ?? {};
  const unknown = Object.keys(inputs).filter((name) => !(name in declared));
  if (!("workflow_dispatch" in file.on)) throw new ApiError(422, "Workflow does not have 'workflow_dispatch' trigger");
  if (!getBranchTip(repo, branch)) throw new ApiError(422, `No ref found for: ${ref}`);
  if (unknown.length) throw new ApiError(422, `Unexpected inputs provided: ${JSON.stringify(unknown)}`);
  if (JSON.stringify(inputs).length > 65_535) throw new ApiError(422, "inputs are too large.");
  const [stringInputs, typedInputs] = [{}, {}];
  for (const [name, input] of Object.entries(declared)) {
    const value = inputs[name] ?? input?.default;
    if (value === undefined && input?.required) throw new ApiError(422, `Required input '${name}' not provided`);
    stringInputs[name] = String(value ?? (input?.type === "boolean" ? false : ""));
    typedInputs[name] = input?.type === "boolean" ? stringInputs[name] === "true" : stringInputs[name];
  }
  const target = { ref: `refs/heads/${branch}`, sha: getBranchTip(repo, branch) };
  const payload = {
    inputs: stringInputs,
    ref: target.ref,
    workflow: file.path,
    repository: toRepoJson(repo),
    sender: toUserJson(caller.login),
  };
  return addRun(repo, file, {
    event: "workflow_dispatch",
    actor: caller.login,
    inputs: typedInputs,
    payload,
    ...target,
  });
}

function matchesPatterns(patterns: string[], branch: string): boolean {
  const toRegExp = (glob) =>
    new RegExp(
      `^${glob.replace(/^!/, "").replace(/\*\*?|\W/g, (part) => ({ "**": ".*", "*": "[^/]*" })[part] ?? `\\${part}`)}$`,
    );
  const last = patterns.findLast((pattern) => toRegExp(pattern).test(branch));
  return last !== undefined && !last.startsWith("!");
}

function matchesTrigger(on, { name, payload }: Delivery): boolean {
  if (!(name in on)) return false;
  const filter = on[name] ?? {};
  const types = filter.types ?? (/^pull_request(_target)?$/.test(name) ? PULL_TYPES : undefined);
  const branch =
    payload.pull_request?.base.ref ?? payload.workflow_run?.head_branch ?? payload.ref?.replace("refs/heads/", "");
  if (types && ![types].flat().includes(payload.action)) return false;
  if (filter.workflows && !matchesPatterns([filter.workflows].flat(), payload.workflow_run.name)) return false;
  if (branch && filter["branches-ignore"] && matchesPatterns(filter["branches-ignore"], branch)) return false;
  return !branch || !filter.branches || matchesPatterns(filter.branches, branch);
}

/** Returns the ref and commit whose workflow files apply to an event, or undefined if it triggers no run. */
function getRunOrigin({ repo, name, payload }: Delivery): Partial<WorkflowRun> | undefined {
  if (name === "push") return payload.deleted ? undefined : { ref: payload.ref, sha: payload.after };
  if (name === "merge_group") return { ref: payload.merge_group.head_ref, sha: payload.merge_group.head_sha };
  if (name === "workflow_run") {
    const depth = repo.runs.find(({ id }) => id === payload.workflow_run.id).depth + 1;
    return depth > 3 ? undefined : { depth };
  }
  if (!["pull_request", "pull_request_review"].includes(name)) return {};
  const pull = repo.issues[payload.pull_request.number - 1];
  const [base, sha] = [getBranchTip(repo, pull.pull.base), payload.pull_request.head.sha];
  const conflicts = pull.state === "open" && base && !computeMergedTree(repo, base, sha);
  return conflicts ? undefined : { pull, sha, ref: `refs/pull/${pull.number}/merge` };
}

export function startRuns(delivery: Delivery) {
  const { repo, name, caller, payload } = delivery;
  const isFromWorkflowToken = caller.kind === "actions" && name !== "workflow_run";
  const needsApproval =
    isFromWorkflowToken && name === "pull_request" && PULL_TYPES.includes(payload.action) && !repo.site.enterprise;
  const origin = isFromWorkflowToken && !needsApproval ? undefined : getRunOrigin(delivery);
  if (!origin) return;
  const approval = needsApproval ? { status: "completed", conclusion: "action_required" } : {};
  for (const file of listWorkflows(repo, origin.sha))
    if (matchesTrigger(file.on, delivery))
      addRun(repo, file, { event: name, payload, actor: caller.login, ...origin, ...approval });
}

export function addJob(run: WorkflowRun, name: string, fields, steps = [], log = "") {
  const check = createCheckRun(run.repo, ACTIONS_CALLER, { name, head_sha: run.sha, ...fields }, { run, steps, log });
  check.detailsUrl = getRepoWebUrl(run.repo, `/actions/runs/${run.id}/job/${check.id}`);
  return check;
}

export function finishRun(run: WorkflowRun, conclusion: string) {
  Object.assign(run, { status: "completed", conclusion });
  emitWebhook(run.repo, { ...ACTIONS_CALLER, login: run.actor }, "workflow_run", {
    action: "completed",
    workflow_run: toRunJson(run),
  });
}
