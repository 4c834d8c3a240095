name: muster
description: Turns a goal, a plan or GitHub issues into reviewed pull requests, with the coding agents you already use.
branding:
  icon: git-pull-request
  color: purple

inputs:
  github-token:
    description: The token that muster uses for GitHub requests. It is never passed to agents.
    default: ${{ github.token }}
  app-id:
    description: The id of a GitHub App. With private-key, muster authenticates as this App and renews its tokens as they expire.
  private-key:
    description: The App's private key.
  goal:
    description: A description of what to build. A designer turns it into items.
  plan:
    description: The path of a plan file on the base branch.
  issues:
    description: Issue numbers, such as "12, 13".
  workflow:
    description: A built-in workflow (dev, pair, swarm, team, wave) or a file path. Overrides the definition's workflow.
  run:
    description: The id of a run to resume.
  usd:
    description: The run's cap in US dollars. Overrides limits.usd.
  tokens:
    description: The run's cap in tokens. Overrides limits.tokens.
  dry-run:
    description: Print the items, their order and the caps, without writing anything.
    default: "false"

outputs:
  run:
    description: The run's id. Empty after a dry run, or a wake-up that changed no run.
  state:
    description: running, done, needs_attention, cancelled or failed.
  pull-requests:
    description: The numbers of the run's pull requests, as a JSON array.
  usage:
    description: Tokens and cost, in total and by tag, as JSON.
  output-dir:
    description: The directory that contains each run's report, transcripts and patches.

runs:
  using: node24
  main: dist/action.js
