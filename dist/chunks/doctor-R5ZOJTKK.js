import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  WORKFLOW_FILE,
  listDeclaredVariables,
  listKeyVariables,
  listRequiredPermissions
} from "./chunk-ZSH57QD2.js";
import {
  runWithProgress
} from "./chunk-F265RZA2.js";
import "./chunk-EDJK2IAZ.js";
import "./chunk-NCGTU6CO.js";
import "./chunk-EVPK6QWA.js";
import "./chunk-KTXRXRV4.js";
import {
  findGitHubAddress,
  getLocalLocation,
  getOutputDirectory,
  getSharedLocation
} from "./chunk-CXPXQ6WR.js";
import {
  EXIT,
  hasColor
} from "./chunk-GB3ADNOT.js";
import {
  loadDefinitionAndBase
} from "./chunk-POV4HAQD.js";
import "./chunk-DPI2K3YY.js";
import "./chunk-AOZE7RTJ.js";
import "./chunk-N64PVKLE.js";
import {
  createMemoryHostStore,
  createStepNetwork,
  getCurrentSecrets,
  runVerify
} from "./chunk-YLQJS2TA.js";
import "./chunk-ZKS5JD6D.js";
import {
  checkAgent,
  checkSandbox
} from "./chunk-L2JNRLCU.js";
import {
  createWorktreePool
} from "./chunk-CVOD6EVO.js";
import "./chunk-RU35WR3M.js";
import "./chunk-MJ3MKS2S.js";
import {
  loadDefinition,
  readInputFile
} from "./chunk-LWH6UYPX.js";
import {
  require_dist
} from "./chunk-EUIRD334.js";
import "./chunk-7Q53O3NV.js";
import "./chunk-R7R4OW3N.js";
import "./chunk-5DJGEWMG.js";
import "./chunk-HU5S3DR3.js";
import "./chunk-LVCVNFAX.js";
import "./chunk-6XJXBLMN.js";
import "./chunk-GT7DKW6V.js";
import "./chunk-6PAK5HQD.js";
import "./chunk-GMIIUGWA.js";
import "./chunk-4OIYNBUF.js";
import "./chunk-6WOXVK5I.js";
import {
  createTextStyles
} from "./chunk-2PHZOOR3.js";
import "./chunk-ZHQ23OY5.js";
import "./chunk-TLZD6BXE.js";
import "./chunk-QMMRBAXI.js";
import {
  formatGitAuthorization
} from "./chunk-WW7AF24X.js";
import "./chunk-UVFEWMC6.js";
import "./chunk-6QTUBPMO.js";
import "./chunk-U72Z3NQK.js";
import {
  execa
} from "./chunk-DL2DPTKK.js";
import "./chunk-S4IQAUP7.js";
import "./chunk-QC3NCD4A.js";
import "./chunk-2DGL6EHW.js";
import "./chunk-HUKYZGK5.js";
import "./chunk-QIMP4GBZ.js";
import "./chunk-IRGNIGM7.js";
import "./chunk-XJZQQUPV.js";
import "./chunk-6FLZLCMY.js";
import "./chunk-RFZMGH7C.js";
import "./chunk-2WRIGKWG.js";
import "./chunk-Q2HH7DAV.js";
import "./chunk-4VHNKSWM.js";
import "./chunk-LTFT46W7.js";
import "./chunk-QROXQ7OG.js";
import "./chunk-IEZ5ZKZU.js";
import {
  formatCount,
  formatDuration
} from "./chunk-WF4KIH6U.js";
import "./chunk-RHHJRTSJ.js";
import "./chunk-ENCAQXMS.js";
import {
  escapeWorkflowCommands,
  stripControlCharacters,
  toSingleLine,
  truncateWithEllipsis
} from "./chunk-5SWPIDPY.js";
import {
  createGitHubClient
} from "./chunk-4OLV4KKP.js";
import "./chunk-HJ4TJG2O.js";
import {
  hasStatus,
  ignoreStatuses
} from "./chunk-ZNUHIO4Q.js";
import "./chunk-HEIC4HQM.js";
import "./chunk-SNAWBS6P.js";
import {
  getErrorMessage
} from "./chunk-6BLC6SRI.js";
import "./chunk-LGS2K577.js";
import {
  __toESM
} from "./chunk-GZDX4AY7.js";

// src/backends/github/api/settings.ts
var TIMEOUT_MS = 6e4;
var ignoreInaccessible = ignoreStatuses(403, 404);
async function findDeniedPermissions({ rest, repoParams }, ref) {
  const listParams = { ...repoParams, per_page: 1 };
  const reads = {
    issues: rest.issues.listForRepo(listParams),
    "pull-requests": rest.pulls.list(listParams),
    statuses: rest.repos.getCombinedStatusForRef({ ...listParams, ref }),
    actions: rest.actions.listWorkflowRunsForRepo(listParams)
  };
  const denials = Object.entries(reads).map(
    ([permission, read]) => read.then(
      () => [],
      // An empty repository has no commit to read, and one with issues disabled has no issue list.
      (error) => hasStatus(error, 403) ? [permission] : ignoreStatuses(404, 409, 410, 422)(error) ?? []
    )
  );
  return (await Promise.all(denials)).flat();
}
async function canPushToRepository(client) {
  const authorization = formatGitAuthorization(await client.getToken());
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const { status, body } = await fetch(`${client.gitUrl}/info/refs?service=git-receive-pack`, {
    headers: { authorization },
    signal
  });
  await body?.cancel();
  if (status >= 500) throw new Error(`GitHub's git server failed (${status}). Try again later.`);
  return status === 200;
}
async function listSecretNames({ rest, paginate, repoParams }) {
  const repositorySecrets = await paginate(rest.actions.listRepoSecrets, repoParams).catch(ignoreInaccessible);
  const organizationSecrets = await paginate(rest.actions.listRepoOrganizationSecrets, repoParams).catch(
    ignoreStatuses(403, 404, 422)
  );
  return repositorySecrets && [...repositorySecrets, ...organizationSecrets ?? []].map(({ name }) => name);
}
async function readRepositorySettings(client, workflowFile) {
  const { rest, paginate, repoParams } = client;
  const { data, headers } = await rest.repos.get(repoParams);
  const [canPush, denied, secrets, actions, defaults, workflow, rules] = await Promise.all([
    canPushToRepository(client),
    findDeniedPermissions(client, data.default_branch),
    listSecretNames(client),
    rest.actions.getGithubActionsPermissionsRepository(repoParams).catch(ignoreInaccessible),
    rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repoParams).catch(ignoreStatuses(403, 404, 409)),
    rest.actions.getWorkflow({ ...repoParams, workflow_id: workflowFile }).then(
      (response) => response.data.state,
      (error) => hasStatus(error, 404) ? "absent" : ignoreInaccessible(error)
    ),
    paginate(rest.repos.getBranchRules, { ...repoParams, branch: "muster/run/item" }).catch(ignoreInaccessible)
  ]);
  const methods = { squash: data.allow_squash_merge, merge: data.allow_merge_commit, rebase: data.allow_rebase_merge };
  return {
    defaultBranch: data.default_branch,
    archived: data.archived,
    hasIssues: data.has_issues,
    mergeMethods: typeof methods.squash === "boolean" ? Object.entries(methods).flatMap(([name, isEnabled]) => isEnabled ? name : []) : null,
    scopes: headers["x-oauth-scopes"]?.split(/,\s*/) ?? null,
    canPush,
    denied,
    actionsEnabled: actions?.data.enabled ?? null,
    actionsOpenPulls: defaults?.data.can_approve_pull_request_reviews ?? null,
    workflow,
    secrets,
    branchRules: rules?.map(({ type }) => type) ?? []
  };
}

// src/init/diagnostic.ts
var STATUS_STYLES = { ok: ["\u2713", "good"], warn: ["!", "warn"], fail: ["\u2717", "bad"] };
var INDENT = " ".repeat(14);
var createPass = (topic, text) => ({ status: "ok", topic, text });
var createWarning = (topic, text, hint) => ({
  status: "warn",
  topic,
  text,
  hint
});
var createFailure = (topic, text, hint) => ({
  status: "fail",
  topic,
  text,
  hint
});
function formatDiagnostic(diagnostic, color) {
  const paint = createTextStyles(color);
  const [symbol, tone] = STATUS_STYLES[diagnostic.status];
  const indentText = (text) => stripControlCharacters(text).trim().replace(/\n(?=.)/g, `
${INDENT}`);
  const hint = diagnostic.status === "ok" ? "" : `
${INDENT}${paint[tone]("\u2192")} ${indentText(diagnostic.hint)}`;
  return escapeWorkflowCommands(
    `${paint[tone](symbol)} ${paint.bold(diagnostic.topic.padEnd(11))} ${indentText(diagnostic.text)}${hint}
`
  );
}

// src/init/repository.ts
var import_yaml = __toESM(require_dist(), 1);
var PULLS_SETTING = '"Allow GitHub Actions to create and approve pull requests"';
var BLOCKING_RULES = [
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
  "committer_email_pattern"
];
function checkToken({ canPush, denied, scopes }) {
  const missingPermissions = [...canPush ? [] : ["contents"], ...denied];
  const hint = "Use a token of someone with write access. A fine-grained one needs Contents, Issues, Pull requests, Commit statuses and Actions, all read and write; a classic one needs the scope `repo`.";
  if (missingPermissions.length > 0)
    return [createFailure("token", `It lacks ${missingPermissions.map((name) => `${name}: write`).join(", ")}.`, hint)];
  if (scopes) return [createPass("token", `It can push, and has the scopes ${scopes.join(", ")}.`)];
  return [
    createPass(
      "token",
      "It can push, and read issues, pull requests, statuses and runs. Only a write would show more."
    )
  ];
}
function checkRepositorySettings(settings, { merge_method: method, merge }) {
  const { archived, hasIssues, mergeMethods, branchRules } = settings;
  const rules = BLOCKING_RULES.filter((rule) => branchRules.includes(rule));
  const diagnostics = [
    archived && createFailure("repository", "It is archived.", "Unarchive it under Settings > General."),
    !hasIssues && createFailure("repository", "Issues are off.", "Turn them on under Settings > General > Features."),
    mergeMethods?.includes(method) === false && (merge === "auto" ? createFailure : createWarning)(
      "repository",
      `It does not allow the merge method "${method}", so muster cannot merge.`,
      `Set \`merge_method\` to ${mergeMethods.join(" or ")} in the definition.`
    ),
    rules.length > 0 && createWarning(
      "repository",
      `Rules apply to muster's own branches: ${rules.join(", ")}.`,
      "Exclude muster/**/* from that ruleset, under Settings > Rules, unless muster's token may bypass it."
    )
  ].filter((diagnostic) => diagnostic !== false);
  return diagnostics.length > 0 ? diagnostics : [createPass("repository", "Issues are on, and no ruleset keeps muster from its branches.")];
}
function checkWorkflowFile(text, definition) {
  const document = (0, import_yaml.parseDocument)(text);
  const [error] = document.errors;
  if (error)
    return [
      createFailure(
        "workflow",
        `${WORKFLOW_FILE}: ${error.message}`,
        "Correct it, or delete it and run `muster init`."
      )
    ];
  const file = Object(document.toJS());
  const isMusterStep = (step2) => /muster/i.test(`${Object(step2).id} ${Object(step2).uses}`) && Object(step2).uses;
  const job = Object.values(Object(file.jobs)).map(Object).find(({ steps }) => Array.isArray(steps) && steps.some(isMusterStep));
  if (!job)
    return [
      createFailure("workflow", `No step of ${WORKFLOW_FILE} uses muster.`, "Delete the file, and run `muster init`.")
    ];
  const step = job.steps.find(isMusterStep);
  const granted = job.permissions ?? file.permissions;
  const missingPermissions = granted === "write-all" ? [] : listRequiredPermissions().filter((name) => Object(granted)[name] !== "write");
  const stepEnv = { ...file.env, ...job.env, ...step.env };
  const missingVariables = listRequiredVariables(definition).filter((names) => !names.some((name) => name in stepEnv));
  return [
    ...missingPermissions.map(
      (name) => createFailure(
        "workflow",
        `muster's job lacks \`${name}: write\`.`,
        `Add it under \`permissions:\` in ${WORKFLOW_FILE}.`
      )
    ),
    ...missingVariables.map(
      ([name]) => createFailure(
        "workflow",
        `muster's step is not given ${name}.`,
        `Add \`${name}: \${{ secrets.${name} }}\` under its \`env:\` in ${WORKFLOW_FILE}.`
      )
    )
  ];
}
function listRequiredVariables(definition) {
  const defaultKeyAgents = Object.entries(definition.agents).filter(([, { base_url, env }]) => !base_url && !env);
  return [
    ...listKeyVariables({ agents: Object.fromEntries(defaultKeyAgents) }),
    ...listDeclaredVariables(definition).map((name) => [name])
  ];
}
function checkSecrets({ secrets }, text, definition) {
  const expectedSecrets = listRequiredVariables(definition).map(
    (names) => names.flatMap(
      (name) => new RegExp(`\\b${RegExp.escape(name)}: *["']?\\$\\{\\{ *secrets\\.(\\w+)`).exec(text)?.[1] ?? []
    )
  ).filter((names) => names.length > 0);
  return expectedSecrets.map((names) => {
    const storedSecret = names.find((name) => secrets?.includes(name));
    const hint = `Store it: gh secret set ${names[0]}`;
    if (storedSecret) return createPass("secrets", `${storedSecret} is stored.`);
    if (!secrets) return createWarning("secrets", `This token may not see whether ${names[0]} is stored.`, hint);
    return (/^ +environment:/m.test(text) ? createWarning : createFailure)(
      "secrets",
      `The repository has no secret ${names.join(" or ")}.`,
      hint
    );
  });
}
function checkPullCreation({ actionsOpenPulls, secrets }) {
  const hint = `Under Settings > Actions > General, turn on ${PULLS_SETTING}.`;
  const tokenSecret = ["MUSTER_TOKEN", "MUSTER_PRIVATE_KEY"].find((name) => secrets?.includes(name));
  if (tokenSecret) return createPass("actions", `Pull requests are opened with ${tokenSecret}.`);
  if (actionsOpenPulls === null)
    return createWarning("actions", "This token may not see whether Actions may open pull requests.", hint);
  return actionsOpenPulls ? createPass("actions", "Actions may open pull requests.") : createFailure("actions", "Actions may not open pull requests.", hint);
}
function checkActions(settings, text, definition) {
  const { actionsEnabled, workflow, defaultBranch } = settings;
  if (text === null)
    return [
      createWarning(
        "workflow",
        `There is no ${WORKFLOW_FILE}, so only the CLI runs muster.`,
        "`muster init` writes it."
      )
    ];
  if (actionsEnabled === false)
    return [createFailure("actions", "Actions are off.", "Turn them on under Settings > Actions > General.")];
  const diagnostics = checkWorkflowFile(text, definition);
  if (workflow === "absent")
    diagnostics.push(
      createFailure(
        "workflow",
        `${WORKFLOW_FILE} is not on ${defaultBranch} on GitHub.`,
        "Commit .github and push it."
      )
    );
  else if (workflow?.startsWith("disabled"))
    diagnostics.push(
      createFailure("workflow", `It is ${workflow.replace("_", ": ")}.`, "Enable it: gh workflow enable muster.yml")
    );
  const success = createPass("workflow", `${WORKFLOW_FILE} has the permissions and keys that it needs.`);
  return [
    ...diagnostics.length > 0 ? diagnostics : [success],
    checkPullCreation(settings),
    ...checkSecrets(settings, text, definition)
  ];
}

// src/init/doctor.ts
var MIN_GIT_VERSION = "2.38";
var MAX_OUTPUT_LINES = 20;
async function checkGit(env) {
  const { stdout } = await execa("git", ["--version"], { env, extendEnv: false, reject: false });
  const version = /\d+\.\d+[.\d]*/.exec(stdout ?? "")?.[0];
  if (version && version.localeCompare(MIN_GIT_VERSION, "en", { numeric: true }) >= 0)
    return createPass("git", version);
  return createFailure(
    "git",
    version ? `${version} is too old.` : "It is not on PATH.",
    `Install git ${MIN_GIT_VERSION} or later.`
  );
}
function checkDefinition({ sources }) {
  if (sources.length > 0) return createPass("definition", `${sources.join(" and ")}: valid.`);
  return createWarning(
    "definition",
    "There is no .github/muster.yml, so the defaults apply.",
    "`muster init` writes it."
  );
}
function checkAgents({ agents }, env) {
  const identicalAgents = Map.groupBy(Object.entries(agents), ([, agent]) => JSON.stringify(agent));
  const checks = [...identicalAgents.values()].map(async (group) => {
    const [, agent = { use: "claude" }] = group[0] ?? [];
    const name = `${agent.use} (${group.map(([role]) => role).join(", ")})`;
    const errorMessage = await checkAgent(agent, env);
    if (errorMessage) return createFailure("agent", `${name} cannot run on this machine.`, errorMessage);
    const isCustomAgent = agent.use === "command" || agent.use === "external";
    return createPass(
      "agent",
      `${name}: ${isCustomAgent ? "your own, not started" : "installed, with a key or a login (no model was asked)"}.`
    );
  });
  return Promise.all(checks);
}
function checkSandboxSetting({ sandbox }, env) {
  if (!sandbox)
    return createWarning(
      "sandbox",
      "It is off: agents can read and write whatever you can.",
      "Remove `sandbox: off` where bubblewrap runs."
    );
  return checkSandbox(env).then(
    () => createPass("sandbox", "bubblewrap works."),
    (error) => createFailure("sandbox", "Agents cannot be confined on this machine.", getErrorMessage(error))
  );
}
async function checkGitHub(localLocation, definition) {
  const address = await findGitHubAddress(localLocation.repo, localLocation.env);
  if (!address)
    return {
      location: localLocation,
      diagnostics: [
        createWarning("github", "There is no remote on GitHub.", "Add one, or give --local to `muster run`.")
      ]
    };
  try {
    const location = await getSharedLocation(localLocation);
    const client = createGitHubClient({ ...address, auth: { token: location.github?.token ?? "" }, writeGapMs: 0 });
    const settings = await readRepositorySettings(client, WORKFLOW_FILE.replace(/.*\//, ""));
    const file = await readInputFile(localLocation.repo.checkout ?? "", WORKFLOW_FILE);
    const text = file && new TextDecoder().decode(file);
    const diagnostics = [
      createPass("github", client.webUrl),
      ...checkToken(settings),
      ...checkRepositorySettings(settings, definition),
      ...checkActions(settings, text, definition)
    ];
    return { location, diagnostics };
  } catch (error) {
    const hint = hasStatus(error, 404) ? "Check the remote's address, and give the token access to this repository." : getErrorMessage(error);
    return {
      location: localLocation,
      diagnostics: [createFailure("github", `${address.repository} cannot be read.`, hint)]
    };
  }
}
function checkBase(location, shouldRun, { stdout, runWithContext }) {
  const { repo, env } = location;
  return runWithContext(location, async (context) => {
    const { definition, branch, base } = await loadDefinitionAndBase(context);
    const commands = [definition.setup, definition.verify].flatMap((command) => command === null ? [] : `\`${command}\``).join(" and ");
    const noVerifyWarning = createWarning(
      "verify",
      "There is none, so no test runs before a review.",
      "Set `verify` in the definition, such as `verify: npm test`."
    );
    if (commands === "") return noVerifyWarning;
    if (!shouldRun)
      return createWarning(
        "verify",
        "It was not run.",
        "Run `muster doctor` without --skip-verify, once the sandbox works."
      );
    stdout.write(`  ${toSingleLine(`running ${commands} on ${branch}\u2026`)}
`);
    const startedAt = Date.now();
    const settings = {
      definition,
      env,
      secrets: await getCurrentSecrets(repo, env, definition),
      signal: context.signal
    };
    const stepContext = {
      ...settings,
      network: await createStepNetwork(repo, createMemoryHostStore(base.commit), settings),
      outputDirectory: getOutputDirectory(location),
      baseBranch: { name: branch, commit: base.commit },
      changeBase: base.commit
    };
    const { passed, flaky, output } = await createWorktreePool(repo)(
      "doctor",
      (worktree) => runVerify({ ...stepContext, worktree }, base.commit)
    );
    if (flaky)
      return createWarning(
        "verify",
        `It is flaky on ${branch}: it failed once, and then passed.`,
        "Fix the flaky test. `merge: auto` does not merge a change whose check is flaky."
      );
    if (passed)
      return definition.verify === null ? noVerifyWarning : createPass("verify", `It passes on ${branch}, in ${formatDuration(Date.now() - startedAt)}.`);
    const lines = output.trimEnd().split("\n");
    const shownLines = lines.length > MAX_OUTPUT_LINES ? [lines[0], "\u2026", ...lines.slice(-MAX_OUTPUT_LINES)] : lines;
    return createFailure(
      "verify",
      [`It fails on ${branch}:`, ...shownLines.map((line = "") => `\u2502 ${truncateWithEllipsis(line, 200)}`)].join("\n"),
      "Fix the base, or `setup` and `verify`. They see only committed files and the variables listed under `env`, not your home directory's settings."
    );
  });
}
async function runChecks(options, report) {
  const { cwd, env, flags } = options;
  if (!report(await checkGit(env))) return;
  const localLocation = await getLocalLocation(cwd, env);
  const definition = await loadDefinition({
    read: (path) => readInputFile(localLocation.repo.checkout ?? cwd, path)
  }).catch((error) => {
    report(createFailure("definition", getErrorMessage(error), "Correct it. The other checks depend on it."));
  });
  if (!definition) return;
  report(checkDefinition(definition), ...await checkAgents(definition, env));
  const canRun = report(await checkSandboxSetting(definition, env));
  const { location, diagnostics } = flags.local ? { location: localLocation, diagnostics: [] } : await checkGitHub(localLocation, definition);
  report(...diagnostics);
  const base = checkBase(location, canRun && !flags.skipVerify, options);
  report(await base.catch((error) => createFailure("base", "It cannot be checked.", getErrorMessage(error))));
}
async function runDoctor(options) {
  const { stdout, color } = options;
  const allDiagnostics = [];
  await runChecks(options, (...diagnostics) => {
    for (const diagnostic of diagnostics) stdout.write(formatDiagnostic(diagnostic, color));
    allDiagnostics.push(...diagnostics);
    return diagnostics.every(({ status }) => status !== "fail");
  });
  const [failureCount = 0, warningCount = 0] = ["fail", "warn"].map(
    (kind) => allDiagnostics.filter(({ status }) => status === kind).length
  );
  const summary = failureCount > 0 ? `${formatCount(failureCount, "check")} failed` : "Ready";
  stdout.write(`
${summary}${warningCount > 0 ? `, with ${formatCount(warningCount, "warning")}` : ""}.
`);
  return failureCount === 0;
}

// src/cli/doctor.ts
async function runDoctorCommand(flags) {
  const { env, stdout } = process;
  const options = { cwd: process.cwd(), env, stdout, color: hasColor(stdout), flags, runWithContext: runWithProgress };
  return await runDoctor(options) ? EXIT.done : EXIT.failed;
}
export {
  runDoctorCommand
};
