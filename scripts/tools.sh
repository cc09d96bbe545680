# Sourced by the other scripts: finds the tools they need, and on Debian installs missing ones.
# shellcheck shell=bash

node_version=22
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/sholo-guti
node_folder=$tool_cache/node-$node_version
wasm_target=wasm32-unknown-unknown
apt_updated=false

has() { command -v "$1" >/dev/null; }

die() {
  echo "$1" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  else
    has sudo || die "There is no sudo. Please run this as root: $*"
    sudo "$@"
  fi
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

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $wasm_target)" ]; }

# Where rustup cannot add the target, this puts a whole toolchain from conda-forge first on the PATH.
need_wasm_target() {
  local version=1.96.0 toolchain=$tool_cache/wasm-toolchain
  if ! has_wasm_target && [ ! -d "$toolchain" ] && ! rustup target add $wasm_target; then
    has micromamba || die "rustup could not add $wasm_target. Install micromamba to take it from conda-forge."
    micromamba create --yes --prefix "$toolchain" --channel conda-forge \
      rust=$version rust-std-$wasm_target=$version
  fi
  has_wasm_target || PATH=$toolchain/bin:$PATH
}

# need_python_tool NAME VERSION: installs it from PyPI into a folder of its own, first on the PATH.
need_python_tool() {
  local folder=$tool_cache/$1-$2
  if [ ! -x "$folder/tool/$1" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || need python3-venv python3-venv
    python3 -m venv "$folder"
    "$folder/bin/pip" install --quiet "$1==$2"
    mkdir -p "$folder/tool"
    ln -s "../bin/$1" "$folder/tool/$1"
  fi
  PATH=$folder/tool:$PATH
}

# Debian has none, so it comes from conda-forge, or else from its makers.
need_actionlint() {
  local version=1.7.12 platform
  local folder=$tool_cache/actionlint-$version
  if [ ! -x "$folder/bin/actionlint" ] && ! { has micromamba &&
    micromamba create --yes --no-deps --prefix "$folder" --channel conda-forge actionlint=$version; }; then
    platform=$(uname -sm | sed 's/Linux /linux_/; s/Darwin /darwin_/; s/x86_64/amd64/; s/aarch64/arm64/')
    need curl curl ca-certificates
    mkdir -p "$folder/bin"
    curl --fail --silent --show-error --location \
      "https://github.com/rhysd/actionlint/releases/download/v$version/actionlint_${version}_$platform.tar.gz" |
      tar --extract --gzip --directory "$folder/bin" actionlint
  fi
  PATH=$folder/bin:$PATH
}

need_script_linters() {
  need_actionlint
  need python3 python3
  need shellcheck shellcheck
  need_python_tool ruff 0.17.5
  need_python_tool mypy 2.4.1
}

need_chromium() {
  [ -n "${GUTI_CHROMIUM:-}" ] || need chromium chromium fonts-dejavu-core
}

need_chromium_shell() {
  [ -n "${GUTI_CHROMIUM:-}" ] || need chromium-headless-shell chromium-headless-shell fonts-dejavu-core
}

need_firefox() {
  [ -n "${GUTI_FIREFOX:-}" ] || need firefox-esr firefox-esr
}

need_display() {
  need xvfb-run xvfb xauth libgl1-mesa-dri
}

# Qt 5's web engine is Chromium 87, and GTK's is the WebKit that Safari is built on.
need_old_browsers() {
  need_display
  compgen -G '/usr/lib/*/qt5/qml/QtWebEngine' >/dev/null ||
    need QtWebEngine qml-module-qtwebengine qml-module-qtquick2 qml-module-qtquick-window2
  need qmlscene qmlscene
  need WebKitWebDriver webkit2gtk-driver
}

# Debian keeps PostgreSQL's programs off the PATH.
postgres_tool() {
  command -v "$1" || find /usr/lib/postgresql -name "$1" 2>/dev/null | sort --version-sort | tail -1
}

need_services() {
  [ -n "$(postgres_tool initdb)" ] || need initdb postgresql
  PATH=$PATH:/usr/sbin need nats-server nats-server
  PATH=$PATH:/usr/sbin need pgbouncer pgbouncer
  need faketime faketime
  need openssl openssl
  need pebble pebble
  need curl curl ca-certificates
  need jq jq
}

# Prints a folder for temporary files, in memory if there is room. The API's tests fill 5 GiB.
fast_temp() {
  local free_kib
  free_kib=$(df -Pk /dev/shm 2>/dev/null | awk 'NR == 2 { print $4 }') || true
  if ((${free_kib:-0} > 8 * 1024 * 1024)); then echo /dev/shm; else echo "${TMPDIR:-/tmp}"; fi
}

is_listening() { (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

# Below the range from which the system hands out ports, so that it stays free over a restart.
free_port() {
  local port
  while port=$((10000 + RANDOM % 20000)) && is_listening $port; do :; done
  echo $port
}

# Prints the directives that keep nginx's temporary files in its own folder.
nginx_temp_paths() {
  local use
  for use in client_body proxy fastcgi uwsgi scgi; do echo "${use}_temp_path $use;"; done
}

# wait_for_site ADDRESS PID
wait_for_site() {
  until curl --silent --fail --output /dev/null "http://$1/healthz"; do
    kill -0 "$2" 2>/dev/null || die "The server for $1 did not start."
    sleep 0.1
  done
}

# given_or_built BINARY PROFILE: prints the binary's whole path, building one if it is "".
given_or_built() {
  if [ -n "$1" ]; then
    [ -f "$1" ] && [ -x "$1" ] || die "$1 is not a program."
    realpath "$1"
    return
  fi
  need cc gcc libc6-dev >&2
  cd "$(dirname "${BASH_SOURCE[0]}")/.." && cargo build --locked --profile "$2" >&2 &&
    realpath "${CARGO_TARGET_DIR:-target}/${2/dev/debug}/sholo-guti"
}

# Vite needs Node 20.19, 22.12 or later.
node_will_do() {
  has node && has npm && node -e '
    const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)'
}

node_from_conda_forge() {
  has micromamba &&
    micromamba create --yes --prefix "$node_folder" --channel conda-forge "nodejs=$node_version"
}

# It is called as a condition, where `set -e` does not hold, so each step is chained.
node_from_its_makers() {
  local release=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v$node_version.x
  local fetch=(curl --fail --silent --show-error --location --connect-timeout 15)
  local platform line archive
  platform=$(uname -sm | sed 's/Linux /linux-/; s/x86_64/x64/; s/aarch64/arm64/')
  need curl curl ca-certificates &&
    line=$("${fetch[@]}" "$release/SHASUMS256.txt" | grep -- "-$platform.tar.gz$") &&
    archive=${line##* } &&
    mkdir -p "$node_folder" &&
    (cd "$node_folder" && "${fetch[@]}" --remote-name "$release/$archive" &&
      sha256sum --check --quiet <<<"$line" &&
      tar --extract --no-same-owner --strip-components 1 --file "$archive" && rm "$archive")
}

# Debian 13's Node will do. Debian 12's is too old, but its npm can fetch a newer one.
node_from_debian() {
  need npm npm || return
  node_will_do && return
  echo "As a last resort, taking Node from npm's package \`node\`, a third party's copy." >&2
  npm install --prefix "$node_folder" --no-audit --no-fund "node@$node_version" npm@11
}

need_node() {
  node_will_do && return
  PATH=$node_folder/bin:$node_folder/node_modules/.bin:$PATH
  node_will_do || node_from_conda_forge || node_from_its_makers || node_from_debian || true
  hash -r
  node_will_do || die "Could not install Node $node_version. Please install it yourself."
}

# need_node_packages [FOLDER]
need_node_packages() {
  need_node
  local folder=${1:-web}
  local installed=$folder/node_modules/.installed-lock
  cmp --silent "$folder/package-lock.json" "$installed" && return
  (cd "$folder" && npm ci --no-audit --no-fund)
  cp "$folder/package-lock.json" "$installed"
}
