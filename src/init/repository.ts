import { parseDocument } from "yaml";
import type { RepositorySettings } from "../backends/github/api/settings.ts";
import type { Definition } from "../schema/definition.ts";
import { createFailure, createPass, createWarning, type Diagnostic } from "./diagnostic.ts";
import { listDeclaredVariables, listKeyVariables, listRequiredPermissions, WORKFLOW_FILE } from "./files.ts";

const PULLS_SETTING = '"Allow GitHub Actions to create and approve pull requests"';
const BLOCKING_RULES = [
  "creation",
  "update",
  "non_fast_forward",
  "required_signatures",
  "pull_request",
  "required_status_checks",
  "deletion",
  "required_linear_history",
  "required_deployments",
  "code_scanning",
  "workflows",
  "merge_queue",
  "branch_name_pattern",
  "commit_message_pattern",
  "commit_author_email_pattern",
  "committer_email_pattern",
];

export function checkToken({ canPush, denied, scopes }: RepositorySettings): Diagnostic[] {
  const missingPermissions = [...(canPush ? [] : ["contents"]), ...denied];
  const hint =
    "Use a token of someone with write access. A fine-grained one needs Contents, Issues, Pull requests, Commit statuses and Actions, all read and write; a classic one needs the scope `repo`.";
  if (missingPermissions.length > 0)
    return [createFailure("token", `It lacks ${missingPermissions.map((name) => `${name}: write`).join(", ")}.`, hint)];
  if (scopes) return [createPass("token", `It can push, and has the scopes ${scopes.join(", ")}.`)];
  return [
    createPass(
      "token",
      "It can push, and read issues, pull requests, statuses and runs. Only a write would show more.",
    ),
  ];
}

export function checkRepositorySettings(
  settings: RepositorySettings,
  { merge_method: method, merge }: Definition,
): Diagnostic[] {
  const { archived, hasIssues, mergeMethods, branchRules } = settings;
  const rules = BLOCKING_RULES.filter((rule) => branchRules.includes(rule));
  const diagnostics = [
    archived && createFailure("repository", "It is archived.", "Unarchive it under Settings > General."),
    !hasIssues && createFailure("repository", "Issues are off.", "Turn them on under Settings > General > Features."),
    mergeMethods?.includes(method) === false &&
      (merge === "auto" ? createFailure : createWarning)(
        "repository",
        `It does not allow the merge method "${method}", so muster cannot merge.`,
        `Set \`merge_method\` to ${mergeMethods.join(" or ")} in the definition.`,
      ),
    rules.length > 0 &&
      createWarning(
        "repository",
        `Rules apply to muster's own branches: ${rules.join(", ")}.`,
        "Exclude muster/**/* from that ruleset, under Settings > Rules, unless muster's token may bypass it.",
      ),
  ].filter((diagnostic) => diagnostic !== false);
  return diagnostics.length > 0
    ? diagnostics
    : [createPass("repository", "Issues are on, and no ruleset keeps muster from its branches.")];
}

interface Step {
  with?: Record<string, unknown>;
  env?: object;
}

/** Checks the permissions and variables that the workflow file `text` gives to muster's job. */
function checkWorkflowFile(text: string, definition: Definition): Diagnostic[] {
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error)
    return [
      createFailure(
        "workflow",
        `${WORKFLOW_FILE}: ${error.message}`,
        "Correct it, or delete it and run `muster init`.",
      ),
    ];
  const file = Object(document.toJS());
  const isMusterStep = (step: unknown): boolean =>
    /muster/i.test(`${Object(step).id} ${Object(step).uses}`) && Object(step).uses;
  const job = Object.values(Object(file.jobs))
    .map(Object)
    .find(({ steps }) => Array.isArray(steps) && steps.some(isMusterStep));
  if (!job)
    return [
      createFailure("workflow", `No step of ${WORKFLOW_FILE} uses muster.`, "Delete the file, and run `muster init`."),
    ];
  const step: Step = job.steps.find(isMusterStep);
  const granted = job.permissions ?? file.permissions;
  const missingPermissions =
    granted === "write-all" ? [] : listRequiredPermissions().filter((name) => Object(granted)[name] !== "write");
  const stepEnv = { ...file.env, ...job.env, ...step.env };
  const missingVariables = listRequiredVariables(definition).filter((names) => !names.some((name) => name in stepEnv));
  return [
    ...missingPermissions.map((name) =>
      createFailure(
        "workflow",
        `muster's job lacks \`${name}: write\`.`,
        `Add it under \`permissions:\` in ${WORKFLOW_FILE}.`,
      ),
    ),
    ...missingVariables.map(([name]) =>
      createFailure(
        "workflow",
        `muster's step is not given ${name}.`,
        `Add \`${name}: \${{ secrets.${name} }}\` under its \`env:\` in ${WORKFLOW_FILE}.`,
      ),
    ),
  ];
}

/** Returns lists of variable names. At least one variable of each list must be set. */
function listRequiredVariables(definition: Definition): string[][] {
  // A gateway may need no key, and cloud credentials use user-defined variable names.
  const defaultKeyAgents = Object.entries(definition.agents).filter(([, { base_url, env }]) => !base_url && !env);
  return [
    ...listKeyVariables({ agents: Object.fromEntries(defaultKeyAgents) }),
    ...listDeclaredVariables(definition).map((name) => [name]),
  ];
}

function checkSecrets({ secrets }: RepositorySettings, text: string, definition: Definition): Diagnostic[] {
  const expectedSecrets = listRequiredVariables(definition)
    .map((names) =>
      names.flatMap(
        (name) => new RegExp(`\\b${RegExp.escape(name)}: *["']?\\$\\{\\{ *secrets\\.(\\w+)`).exec(text)?.[1] ?? [],
      ),
    )
    .filter((names) => names.length > 0);
  return expectedSecrets.map((names) => {
    const storedSecret = names.find((name) => secrets?.includes(name));
    const hint = `Store it: gh secret set ${names[0]}`;
    if (storedSecret) return createPass("secrets", `${storedSecret} is stored.`);
    if (!secrets) return createWarning("secrets", `This token may not see whether ${names[0]} is stored.`, hint);
    // A deployment environment has its own secrets, which are not checked.
    return (/^ +environment:/m.test(text) ? createWarning : createFailure)(
      "secrets",
      `The repository has no secret ${names.join(" or ")}.`,
      hint,
    );
  });
}

function checkPullCreation({ actionsOpenPulls, secrets }: RepositorySettings): Diagnostic {
  const hint = `Under Settings > Actions > General, turn on ${PULLS_SETTING}.`;
  const tokenSecret = ["MUSTER_TOKEN", "MUSTER_PRIVATE_KEY"].find((name) => secrets?.includes(name));
  if (tokenSecret) return createPass("actions", `Pull requests are opened with ${tokenSecret}.`);
  if (actionsOpenPulls === null)
    return createWarning("actions", "This token may not see whether Actions may open pull requests.", hint);
  return actionsOpenPulls
    ? createPass("actions", "Actions may open pull requests.")
    : createFailure("actions", "Actions may not open pull requests.", hint);
}

/** `text` is the content of the workflow file in the checkout, or null if there is none. */
export function checkActions(settings: RepositorySettings, text: string | null, definition: Definition): Diagnostic[] {
  const { actionsEnabled, workflow, defaultBranch } = settings;
  if (text === null)
    return [
      createWarning(
        "workflow",
        `There is no ${WORKFLOW_FILE}, so only the CLI runs muster.`,
        "`muster init` writes it.",
      ),
    ];
  if (actionsEnabled === false)
    return [createFailure("actions", "Actions are off.", "Turn them on under Settings > Actions > General.")];
  const diagnostics = checkWorkflowFile(text, definition);
  if (workflow === "absent")
    diagnostics.push(
      createFailure(
        "workflow",
        `${WORKFLOW_FILE} is not on ${defaultBranch} on GitHub.`,
        "Commit .github and push it.",
      ),
    );
  else if (workflow?.startsWith("disabled"))
    diagnostics.push(
      createFailure("workflow", `It is ${workflow.replace("_", ": ")}.`, "Enable it: gh workflow enable muster.yml"),
    );
  const success = createPass("workflow", `${WORKFLOW_FILE} has the permissions and keys that it needs.`);
  return [
    ...(diagnostics.length > 0 ? diagnostics : [success]),
    checkPullCreation(settings),
    ...checkSecrets(settings, text, definition),
  ];
}
