name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

jobs:
  check:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  release:
    name: release
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write # to create the release
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@949feb2413d6458794dcd2491c4babbbce0c15c1 # v7.1.0
        with:
          node-version: 26
          package-manager-cache: false
      - name: Publish the tarball with its part of the changelog
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(node dist/cli.js --version)
          [ "v$version" = "$GITHUB_REF_NAME" ] || { echo "The tag is not v$version." >&2; exit 1; }
          awk -v version="$version" '/^## / { keep = ($2 == version); next } keep' CHANGELOG.md >"$RUNNER_TEMP/notes.md"
          [ -s "$RUNNER_TEMP/notes.md" ] || { echo "CHANGELOG.md has no section for $version." >&2; exit 1; }
          gh release create "$GITHUB_REF_NAME" "$(npm pack --silent)" --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
