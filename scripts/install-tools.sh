#!/usr/bin/env bash
# Installs the outside programs that `npm run test:real` needs, into .tools/. What is there already is kept.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
command -v bwrap >/dev/null || missing+=(bubblewrap)
command -v chromium >/dev/null || missing+=(chromium)
command -v openssl >/dev/null || missing+=(openssl)
command -v redis-server >/dev/null || missing+=(redis-server)
compgen -G "/usr/lib/postgresql/*/bin/initdb" >/dev/null || missing+=(postgresql)
if ((${#missing[@]})); then
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
fi

conda() {
  local directory=.tools/$1
  shift
  [ "$(cat "$directory/.installed" 2>/dev/null)" = "$*" ] && return
  command -v micromamba >/dev/null || { echo "micromamba is needed to install $*; install it and run this again." >&2; exit 1; }
  rm -rf "$directory"
  micromamba create -q -y -p "$PWD/$directory" -c conda-forge "$@"
  echo "$*" >"$directory/.installed"
}
conda conda gitea=1.25.5 act=0.2.87 actionlint=1.7.12 zizmor=1.23.1 git-lfs=3.7.1
conda node24 nodejs=24

pinned() { node -p "Object.entries(require('./src/agents/packages.json')).map(([cli, p]) => $1).join('$2')"; }
packages=$(pinned 'p.name + "@" + p.version' ' ')
if [ "$(cat .tools/agents/.installed 2>/dev/null)" != "$packages" ]; then
  # Claude Code and opencode are only stubs until their install scripts have run.
  # shellcheck disable=SC2086
  npm_config_allow_scripts=$(pinned p.name ,) npm install --global --ignore-scripts=false --prefix .tools/agents $packages
  home=$(mktemp -d)
  trap 'rm -rf "$home"' EXIT
  for cli in $(pinned cli ' '); do env -i PATH="$PATH" HOME="$home" ".tools/agents/bin/$cli" --version; done
  echo "$packages" >.tools/agents/.installed
fi
