# Sourced by the other scripts: finds the tools they need, and on Debian installs missing ones.
# shellcheck shell=bash

node_version=22
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/sholo-guti
apt_updated=false

has() { command -v "$1" >/dev/null; }

die() {
  echo "$1" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need COMMAND PACKAGE...
need() {
  has "$1" && return
  has apt-get || die "Please install $1: only Debian's packages are installed for you."
  $apt_updated || as_root apt-get update --quiet
  apt_updated=true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --quiet --yes --no-install-recommends "${@:2}"
}

need_rust_tools() {
  need cc gcc libc6-dev
  cargo fmt --version &>/dev/null || rustup component add rustfmt
  cargo clippy --version &>/dev/null || rustup component add clippy
}

need_chromium() {
  [ -n "${GUTI_CHROMIUM:-}" ] || need chromium chromium fonts-dejavu-core
}

# Vite needs Node 20.19, 22.12 or later.
node_will_do() {
  has node && has npm && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)'
}

# Debian 12's Node is too old. A newer one goes into the cache: conda-forge's where micromamba
# is at hand, and otherwise the `node` package, fetched by Debian's npm.
need_node() {
  local folder=$tool_cache/node-$node_version
  node_will_do && return
  PATH=$folder/bin:$folder/node_modules/.bin:$PATH
  node_will_do && return
  if has micromamba; then
    micromamba create --yes --prefix "$folder" --channel conda-forge "nodejs=$node_version"
  else
    need npm npm
    node_will_do ||
      npm install --prefix "$folder" --no-audit --no-fund "node@$node_version" npm@11
  fi
  hash -r
  node_will_do || die "Could not install Node $node_version. Please install it yourself."
}

need_node_packages() {
  need_node
  local installed=web/node_modules/.installed-lock
  cmp --silent web/package-lock.json $installed && return
  (cd web && npm ci --no-audit --no-fund)
  cp web/package-lock.json $installed
}
