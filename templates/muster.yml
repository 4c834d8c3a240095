name: muster
run-name: muster ${{ inputs.reason || github.event_name }} ${{ inputs.run }}

on:
  workflow_dispatch:
    inputs:
      goal:
        description: What to build
      plan:
        description: Or the path of a plan file
      issues:
        description: Or issue numbers, such as 12, 13
      workflow:
        description: dev, pair, swarm, team, wave or a file (optional)
      run:
        description: Or the id of a run to resume
      usd:
        description: A cap in US dollars (optional)
      tokens:
        description: A cap in tokens (optional)
      dry-run:
        description: Only show what would be done
        type: boolean
        default: false
      reason:
        description: Leave this empty; muster sets it when it dispatches itself
  issues:
    types: [labeled, unlabeled, closed, reopened, edited]
  issue_comment:
    types: [created]
  pull_request:
    types: [opened, synchronize, reopened, closed, ready_for_review, edited, labeled, unlabeled]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:
  push:
    branches: [main]
  workflow_run:
    # muster takes nothing from this event, and checks out none of its code.
    workflows: [CI] # zizmor: ignore[dangerous-triggers]
    types: [completed]
  check_suite:
    types: [completed]
  status:
  schedule:
    - cron: "17 * * * *"

permissions: {}

jobs:
  muster:
    name: muster
    if: >-
      github.event_name != 'pull_request' && github.event_name != 'pull_request_review' && github.event_name != 'merge_group'
      && (github.event_name != 'issue_comment' || (contains(github.event.comment.body, '/muster') && github.event.sender.type != 'Bot'))
      && (github.event_name != 'issues' || github.event.action == 'closed' || (github.event.sender.type != 'Bot'
      && (startsWith(github.event.label.name, 'muster:') || contains(toJSON(github.event.issue.labels), 'muster:'))))
      && (github.event_name != 'status' || (github.event.state != 'pending' && github.event.context != 'muster/review'))
    runs-on: ubuntu-latest
    timeout-minutes: 360
    # Not every plan has environments. If yours does, keep the secrets in one that only the default branch may use.
    # environment: muster
    # A wake-up reads all that is new, so a later one can stand in for it. A dispatch has a group of its own.
    concurrency:
      group: muster-${{ github.event_name == 'workflow_dispatch' && github.run_id || 'wake' }}
    permissions:
      actions: write # to dispatch runners and read CI logs
      checks: write # for muster/review
      contents: write # for branches and the journal
      issues: write # for issues, labels and comments
      pull-requests: write # for pull requests
      statuses: write # for muster/review, and to read CI
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: muster
        uses: ./.github/actions/muster
        with:
          github-token: ${{ secrets.MUSTER_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env]
          app-id: ${{ vars.MUSTER_APP_ID }}
          private-key: ${{ secrets.MUSTER_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
          goal: ${{ inputs.goal }}
          plan: ${{ inputs.plan }}
          issues: ${{ inputs.issues }}
          workflow: ${{ inputs.workflow }}
          run: ${{ inputs.run }}
          usd: ${{ inputs.usd }}
          tokens: ${{ inputs.tokens }}
          dry-run: ${{ inputs.dry-run }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
      - name: Keep the report, and work that was not pushed
        if: always() && steps.muster.outputs.output-dir != ''
        uses: actions/upload-artifact@cf430e030ddbb5b0abf93d22962f4752f3646cd9 # v7.0.2
        with:
          name: muster-${{ github.run_attempt }}
          path: |
            ${{ steps.muster.outputs.output-dir }}/*/patches
            ${{ steps.muster.outputs.output-dir }}/*/checks
            ${{ steps.muster.outputs.output-dir }}/*/report.html
          if-no-files-found: ignore

  # These events run the branch's own copy of this file, so they get no secret and only wake the default branch's.
  relay:
    name: muster relay
    # As an App, muster would otherwise wake itself with each of its own pushes and edits.
    if: >-
      github.event_name == 'merge_group' || (github.event.pull_request.head.repo.full_name == github.repository
      && (github.event.action != 'labeled' || startsWith(github.event.pull_request.head.ref, 'muster/'))
      && (github.event.sender.type != 'Bot' || github.event.action == 'closed' || github.event.action == 'labeled'
      || !startsWith(github.event.pull_request.head.ref, 'muster/')))
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write # to dispatch the wake-up
    steps:
      - name: Wake muster
        env:
          TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}
        run: >-
          curl --fail-with-body --silent --show-error --retry 3
          --header "Authorization: Bearer $TOKEN" --header "Content-Type: application/json"
          --data "{\"ref\": \"$BRANCH\", \"inputs\": {\"reason\": \"wake\"}}"
          "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/muster.yml/dispatches"
