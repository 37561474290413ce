# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Tools that the scripts fetch live outside the repository, so that every clone shares them.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/qbf
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

fail() {
  echo "$0: $*" >&2
  exit 1
}

command -v cargo >/dev/null || fail "Rust is missing. Install it from https://rustup.rs."

# Installs whichever of these Debian packages are missing, asking first unless run as root or in CI.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    [ "$(uname)" != Linux ] || echo "Not Debian or Ubuntu. If this fails, install your system's version of: $*" >&2
    return 0
  fi
  local package answer missing=() as_root=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ]; then
    as_root=(sudo)
    if [ -z "${CI:-}" ]; then
      read -r -p "Install these packages with sudo apt-get: ${missing[*]}? [y/N] " answer || true
      [[ ${answer:-} == [yY]* ]] || fail "these packages are needed: ${missing[*]}"
    fi
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# What it takes to build the desktop game and open its window.
need_desktop() {
  need_packages build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
    libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2
}

# Installs conda-forge packages into the cache, under the given name. Fails where there is no micromamba.
from_conda() {
  local home=$cache/$1
  shift
  [ -f "$home/conda-meta/history" ] && [ -d "$home/bin" ] && return 0
  command -v micromamba >/dev/null && micromamba create -q -y -p "$home" -c conda-forge "$@"
}

version() {
  cargo pkgid | sed 's/.*[#@]//'
}

# shellcheck disable=SC2034 # The scripts use it.
windows=x86_64-pc-windows-gnu

need_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" ||
    fail "Rust's $1 target is missing, and rustup could not add it."
}

wasm=wasm32-unknown-unknown
wasm_path=$PATH

# Finds a Rust that can build for the browser: the one at hand, then through rustup, then through micromamba.
need_wasm_target() {
  [ -d "$(rustc --print target-libdir --target $wasm)" ] && return 0
  [ ! -d "$cache/rust-wasm/bin" ] && timeout 120 rustup target add $wasm && return 0
  from_conda rust-wasm rust=1.96.0 rust-std-$wasm=1.96.0 ||
    fail "Rust's $wasm target is missing. Run: rustup target add $wasm"
  wasm_path=$cache/rust-wasm/bin:$PATH
}

# Runs a cargo command for the browser.
wasm_cargo() {
  PATH=$wasm_path cargo "$1" --locked --target $wasm "${@:2}"
}

need_linker() {
  command -v cc >/dev/null || need_packages build-essential
}

has_recent_node() {
  command -v npm >/dev/null && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]
}

# Node 20 or later, with the packages that check and drive the page. Older Debians and Ubuntus have none so
# recent, but their npm can fetch one.
need_node() {
  command -v npm >/dev/null || need_packages nodejs npm
  if ! has_recent_node; then
    [ -x "$cache/node/node_modules/.bin/node" ] || npm install --prefix "$cache/node" --no-audit --no-fund node@20
    PATH=$cache/node/node_modules/.bin:$PATH
    has_recent_node || fail "Node 20 or later is needed. Install it from https://nodejs.org."
  fi
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || npm ci --prefix web --no-audit --no-fund
}

# Sets CHROMIUM to a browser that runs.
need_chromium() {
  local find='command -v chromium || command -v chromium-browser || command -v google-chrome'
  [ -n "${CHROMIUM:-}" ] || sh -c "$find" >/dev/null || need_packages chromium
  CHROMIUM=${CHROMIUM:-$(sh -c "$find" || true)}
  "$CHROMIUM" --version >/dev/null 2>&1 || fail "no Chromium runs here. Install it or Chrome, and set CHROMIUM to its path."
  export CHROMIUM
}

# Installs packages from PyPI into the cache, under the given name.
from_pypi() {
  local home=$cache/$1
  shift
  [ -f "$home/installed" ] && return 0
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  mkdir -p "$cache"
  # Tests that start together must not install over each other.
  (
    flock 9
    [ -f "$home/installed" ] && exit
    python3 -m venv --clear "$home" && "$home/bin/pip" install --quiet --no-compile "$@" && touch "$home/installed"
  ) 9>"$home.lock" >&2 || fail "PyPI's $1 could not be installed."
}

# A Nostr relay that others wrote, for the tests of online play. Sets relay_program.
need_relay() {
  # It uses a part of uvicorn that later versions are to drop.
  from_pypi nostr-relay-1.14 nostr-relay==1.14 'uvicorn<0.59' 'websockets<18'
  # shellcheck disable=SC2034 # The caller runs it.
  relay_program=$cache/nostr-relay-1.14/bin/nostr-relay
}

# Another, whose policies can be set. Sets second_relay_python.
need_second_relay() {
  from_pypi nostr-sdk-0.45.1 nostr-sdk==0.45.1 'websockets>=15,<18'
  # shellcheck disable=SC2034 # The caller runs it.
  second_relay_python=$cache/nostr-sdk-0.45.1/bin/python
}
