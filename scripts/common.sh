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

# shellcheck source=scripts/packages.sh
. scripts/packages.sh

has cargo || fail "Rust is missing. Install it from https://rustup.rs."

# Takes what the script needs Linux for.
need_linux() {
  [ "$(uname)" = Linux ] || fail "this needs Linux, for $1. The README has the commands for other systems."
}

need_linker() {
  # On Windows, Rust finds Microsoft's linker by itself.
  [ "${OS:-}" = Windows_NT ] || cc --version >/dev/null 2>&1 || need_packages build-essential
}

# What it takes to build the desktop game and open its window.
need_desktop() {
  if [ "$(uname)" = Linux ]; then
    need_packages build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
      libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2
  else
    need_linker
  fi
}

# Installs conda-forge packages into the cache, under the given name. Fails where there is no micromamba.
from_conda() {
  local home=$cache/$1
  shift
  [ -f "$home/conda-meta/history" ] && [ -d "$home/bin" ] && return 0
  has micromamba && micromamba create -q -y -p "$home" -c conda-forge "$@"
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
  # A Mac has no `timeout`.
  local patience=(timeout 120)
  has timeout || patience=(env)
  [ ! -d "$cache/rust-wasm/bin" ] && "${patience[@]}" rustup target add $wasm && return 0
  from_conda rust-wasm rust=1.96.0 rust-std-$wasm=1.96.0 ||
    fail "Rust's $wasm target is missing. Run: rustup target add $wasm"
  wasm_path=$cache/rust-wasm/bin:$PATH
}

# All that scripts/web takes.
need_web_build() {
  need_linker
  { has zip && has brotli; } || need_packages zip brotli
  need_node
  need_wasm_target
}

# Runs a cargo command for the browser.
wasm_cargo() {
  PATH=$wasm_path cargo "$1" --locked --target $wasm "${@:2}"
}

has_recent_node() {
  has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] && npm --version >/dev/null 2>&1
}

# Node 20 or later, with the packages that check and drive the page. Older Debians and Ubuntus have none so recent,
# but their npm can fetch one. It fetches an npm too, since theirs finds its libraries only under their own Node.
need_node() {
  local home=$cache/node-20
  if ! has_recent_node; then
    if [ ! -f "$home/installed" ]; then
      has npm || need_packages nodejs npm
      npm install --prefix "$home" --no-audit --no-fund node@20 npm@10
      touch "$home/installed"
    fi
    PATH=$home/node_modules/.bin:$PATH
    has_recent_node || fail "Node 20 or later is needed, with npm. Install it from https://nodejs.org."
  fi
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || npm ci --prefix web --no-audit --no-fund
}

# Prints the first of these browsers that runs. Ubuntu's are snaps, whose own /tmp hides the tests' files from them.
find_browser() {
  local name program
  for name in "$@"; do
    program=$(command -v "$name") || continue
    if [[ $program != /snap/* ]] && ! grep -qsI /snap/bin/ "$program" && "$program" --version >/dev/null 2>&1; then
      echo "$program"
      return
    fi
  done
  return 1
}

# Takes a variable and a browser's names, Debian's first. Sets the variable to its program, unless it names another.
need_browser() {
  local variable=$1 program
  shift
  if [ -n "${!variable:-}" ]; then
    set -- "${!variable}"
  elif grep -qsx ID=debian /etc/os-release && ! find_browser "$@" >/dev/null; then
    need_packages "$1"
  fi
  program=$(find_browser "$@") ||
    fail "a browser is needed that runs and is not a snap, and none of these is: $*. Install one, or set $variable to its program."
  export "$variable=$program"
}

need_chromium() {
  need_browser CHROMIUM chromium chromium-browser google-chrome
}

need_firefox() {
  need_browser FIREFOX firefox-esr firefox
}

need_python() {
  has flock || need_packages util-linux
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
}

# Installs packages from PyPI into the cache, under the given name.
from_pypi() {
  local home=$cache/$1
  shift
  [ -f "$home/installed" ] && return 0
  need_python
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
