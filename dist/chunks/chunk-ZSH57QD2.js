import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  ADAPTERS,
  isCli
} from "./chunk-MJ3MKS2S.js";
import {
  require_dist
} from "./chunk-EUIRD334.js";
import {
  __toESM
} from "./chunk-GZDX4AY7.js";

// src/init/files.ts
var import_yaml = __toESM(require_dist(), 1);

// templates/muster.yml?raw
var muster_default = "name: muster\nrun-name: muster ${{ inputs.reason || github.event_name }} ${{ inputs.run }}\n\non:\n  workflow_dispatch:\n    inputs:\n      goal:\n        description: What to build\n      plan:\n        description: Or the path of a plan file\n      issues:\n        description: Or issue numbers, such as 12, 13\n      workflow:\n        description: dev, pair, swarm, team, wave or a file (optional)\n      run:\n        description: Or the id of a run to resume\n      usd:\n        description: A cap in US dollars (optional)\n      tokens:\n        description: A cap in tokens (optional)\n      dry-run:\n        description: Only show what would be done\n        type: boolean\n        default: false\n      reason:\n        description: Leave this empty; muster sets it when it dispatches itself\n  issues:\n    types: [labeled, unlabeled, closed, reopened, edited]\n  issue_comment:\n    types: [created]\n  pull_request:\n    types: [opened, synchronize, reopened, closed, ready_for_review, edited, labeled, unlabeled]\n  pull_request_review:\n    types: [submitted, dismissed]\n  merge_group:\n  push:\n    branches: [main]\n  workflow_run:\n    # muster takes nothing from this event, and checks out none of its code.\n    workflows: [CI] # zizmor: ignore[dangerous-triggers]\n    types: [completed]\n  check_suite:\n    types: [completed]\n  status:\n  schedule:\n    - cron: \"17 * * * *\"\n\npermissions: {}\n\njobs:\n  muster:\n    name: muster\n    if: >-\n      github.event_name != 'pull_request' && github.event_name != 'pull_request_review' && github.event_name != 'merge_group'\n      && (github.event_name != 'issue_comment' || (contains(github.event.comment.body, '/muster') && github.event.sender.type != 'Bot'))\n      && (github.event_name != 'issues' || github.event.action == 'closed' || (github.event.sender.type != 'Bot'\n      && (startsWith(github.event.label.name, 'muster:') || contains(toJSON(github.event.issue.labels), 'muster:'))))\n      && (github.event_name != 'status' || (github.event.state != 'pending' && github.event.context != 'muster/review'))\n    runs-on: ubuntu-latest\n    timeout-minutes: 360\n    # Not every plan has environments. If yours does, keep the secrets in one that only the default branch may use.\n    # environment: muster\n    # A wake-up reads all that is new, so a later one can stand in for it. A dispatch has a group of its own.\n    concurrency:\n      group: muster-${{ github.event_name == 'workflow_dispatch' && github.run_id || 'wake' }}\n    permissions:\n      actions: write # to dispatch runners and read CI logs\n      checks: write # for muster/review\n      contents: write # for branches and the journal\n      issues: write # for issues, labels and comments\n      pull-requests: write # for pull requests\n      statuses: write # for muster/review, and to read CI\n    steps:\n      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1\n        with:\n          fetch-depth: 0\n          persist-credentials: false\n      - id: muster\n        uses: ./.github/actions/muster\n        with:\n          github-token: ${{ secrets.MUSTER_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env]\n          app-id: ${{ vars.MUSTER_APP_ID }}\n          private-key: ${{ secrets.MUSTER_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]\n          goal: ${{ inputs.goal }}\n          plan: ${{ inputs.plan }}\n          issues: ${{ inputs.issues }}\n          workflow: ${{ inputs.workflow }}\n          run: ${{ inputs.run }}\n          usd: ${{ inputs.usd }}\n          tokens: ${{ inputs.tokens }}\n          dry-run: ${{ inputs.dry-run }}\n        env:\n          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]\n      - name: Keep the report, and work that was not pushed\n        if: always() && steps.muster.outputs.output-dir != ''\n        uses: actions/upload-artifact@cf430e030ddbb5b0abf93d22962f4752f3646cd9 # v7.0.2\n        with:\n          name: muster-${{ github.run_attempt }}\n          path: |\n            ${{ steps.muster.outputs.output-dir }}/*/patches\n            ${{ steps.muster.outputs.output-dir }}/*/checks\n            ${{ steps.muster.outputs.output-dir }}/*/report.html\n          if-no-files-found: ignore\n\n  # These events run the branch's own copy of this file, so they get no secret and only wake the default branch's.\n  relay:\n    name: muster relay\n    # As an App, muster would otherwise wake itself with each of its own pushes and edits.\n    if: >-\n      github.event_name == 'merge_group' || (github.event.pull_request.head.repo.full_name == github.repository\n      && (github.event.action != 'labeled' || startsWith(github.event.pull_request.head.ref, 'muster/'))\n      && (github.event.sender.type != 'Bot' || github.event.action == 'closed' || github.event.action == 'labeled'\n      || !startsWith(github.event.pull_request.head.ref, 'muster/')))\n    runs-on: ubuntu-latest\n    timeout-minutes: 5\n    permissions:\n      actions: write # to dispatch the wake-up\n    steps:\n      - name: Wake muster\n        env:\n          TOKEN: ${{ github.token }}\n          BRANCH: ${{ github.event.repository.default_branch }}\n        run: >-\n          curl --fail-with-body --silent --show-error --retry 3\n          --header \"Authorization: Bearer $TOKEN\" --header \"Content-Type: application/json\"\n          --data \"{\\\"ref\\\": \\\"$BRANCH\\\", \\\"inputs\\\": {\\\"reason\\\": \\\"wake\\\"}}\"\n          \"$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/muster.yml/dispatches\"\n";

// src/init/files.ts
var WORKFLOW_FILE = ".github/workflows/muster.yml";
var ACTION_DIRECTORY = ".github/actions/muster";
function formatFlowYaml(value) {
  return (0, import_yaml.stringify)(value, {
    collectionStyle: "flow",
    blockQuote: false,
    lineWidth: 0,
    flowCollectionPadding: !Array.isArray(value)
  }).trimEnd();
}
function formatDefinitionFile({ agent, workflow, setup, setupInputs, caches, verify }) {
  const formatSetting = (key, value, example) => value ? (0, import_yaml.stringify)({ [key]: value }, { lineWidth: 0 }).trimEnd() : `# ${key}: ${example}`;
  const inputsSetting = setupInputs ? `# What setup makes is reused while these files are unchanged. Remove this if setup comes to read any other file.
setup_inputs: ${formatFlowYaml(setupInputs)}
` : "";
  const cachesSetting = caches.length > 0 ? `# Kept from step to step, because the build tracks its own inputs.
caches: ${formatFlowYaml(caches)}
` : "";
  return `# What muster runs in this repository. \`muster validate\` checks this file.

# dev, pair, swarm, team or wave. Without it, a goal runs as team, and a plan or issues as wave.
${formatSetting("extends", workflow, "team")}

agents:
  default: ${formatFlowYaml(agent)}
  # reviewer: { use: ${agent.use === "codex" ? "claude" : "codex"} }

# Prepares a fresh worktree, before each verify.
${formatSetting("setup", setup, "make deps")}
${inputsSetting}${cachesSetting}# Must pass before a change is reviewed.
${formatSetting("verify", verify, "make test")}

# Agents at once, and the most that one run may spend.
limits: { concurrency: 4, usd: 25 }
`;
}
function listKeyVariables({ agents }) {
  const keyLists = Object.values(agents).flatMap(
    (agent) => isCli(agent.use) ? [ADAPTERS[agent.use].getKeyVariables(agent)] : []
  );
  return [...new Map(keyLists.map((keys) => [keys.join(), keys])).values()];
}
function listDeclaredVariables({ agents, env }) {
  return [.../* @__PURE__ */ new Set([...env, ...Object.values(agents).flatMap((agent) => agent.env ?? [])])];
}
function formatWorkflowFile({ action, branches, ci, secrets, tools }) {
  const formatEscapedList = (names) => formatFlowYaml(names.map((name) => name.replace(/[*?+![\]\\]/g, "\\$&")));
  const installStep = [
    "      - name: Install the project's tools",
    "        if: github.event_name == 'workflow_dispatch' && inputs.reason != 'wake'",
    `        run: ${tools.join(" && ")}
`
  ];
  const formatSecretEnv = (_, start, line) => secrets.length === 0 ? "" : start + secrets.map((name) => line.replaceAll("ANTHROPIC_API_KEY", name)).join("");
  return muster_default.replace(/(?<=branches: )\[main\]/, () => formatEscapedList(branches)).replace(/(?<=workflows: )\[CI\]/, (defaultValue) => ci.length > 0 ? formatEscapedList(ci) : defaultValue).replace(/^( +env:\n)( +ANTHROPIC_API_KEY: .*\n)/m, formatSecretEnv).replace(/^(?= +- id: muster$)/m, () => tools.length > 0 ? installStep.join("\n") : "").replaceAll(`uses: ./${ACTION_DIRECTORY}`, (local) => action ? `uses: ${action}` : local);
}
function listRequiredPermissions() {
  return [...new Set(muster_default.match(/(?<=^ +)[a-z-]+(?=: write\b)/gm))];
}

export {
  WORKFLOW_FILE,
  ACTION_DIRECTORY,
  formatDefinitionFile,
  listKeyVariables,
  listDeclaredVariables,
  formatWorkflowFile,
  listRequiredPermissions
};
