# shellcheck shell=bash
# System packages, by Debian's names. Debian and Ubuntu install them; any other system is told what it lacks.

has() {
  command -v "$1" >/dev/null
}

# Runs a command as root.
as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  else
    has sudo || fail "sudo is missing, so run this as root: $*"
    sudo "$@"
  fi
}

need_packages() {
  # openSUSE has an apt-get that only passes its words to zypper.
  if has apt-get && has dpkg-query; then install_packages "$@"; else look_for_packages "$@"; fi
}

# Installs whichever are missing, asking first unless run as root or in CI.
install_packages() {
  local package answer missing=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ] && [ -z "${CI:-}" ]; then
    read -r -p "Install these packages with sudo apt-get: ${missing[*]}? [y/N] " answer || true
    [[ ${answer:-} == [yY]* ]] || fail "these packages are needed: ${missing[*]}"
  fi
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Fails unless what each package gives is here under some name, and lists all that is not.
look_for_packages() {
  local package lacking=''
  for package in "$@"; do
    case $package in
      # The game itself says when it can open no window or finds no graphics.
      libvulkan1 | mesa-vulkan-drivers | libegl1 | libgl1-mesa-dri | libxkbcommon-x11-0 | libx11-xcb1) ;;
      libxcursor1 | libxi6 | libxrandr2) ;;
      # Part of wine elsewhere.
      wine64) ;;
      # A Mac has a `cc` that only offers to install the compiler.
      build-essential) cc --version >/dev/null 2>&1 || lacks "the C compiler cc" ;;
      libasound2-dev) look_for_headers alsa ;;
      libudev-dev) look_for_headers libudev ;;
      libwayland-dev) look_for_headers wayland-client ;;
      libxkbcommon-dev) look_for_headers xkbcommon ;;
      python3-venv) look_for_module ensurepip ;;
      python3-fonttools) look_for_module fontTools ;;
      python3-pyatspi) look_for_module pyatspi ;;
      at-spi2-core) look_for_file /usr/libexec/at-spi-bus-launcher ;;
      debian-archive-keyring) look_for_file /usr/share/keyrings/debian-archive-keyring.gpg ;;
      fonts-inter) look_for_file /usr/share/fonts/opentype/inter ;;
      fonts-noto-cjk) look_for_file /usr/share/fonts/opentype/noto ;;
      unicode-data) look_for_file /usr/share/unicode/Unihan_OtherMappings.txt.bz2 ;;
      desktop-file-utils) look_for_program desktop-file-validate ;;
      gcc-mingw-w64-x86-64) look_for_program x86_64-w64-mingw32-gcc ;;
      icnsutils) look_for_program png2icns ;;
      imagemagick) look_for_program convert ;;
      nodejs) look_for_program node ;;
      util-linux) look_for_program flock ;;
      webkit2gtk-driver) look_for_program WebKitWebDriver ;;
      x11-utils) look_for_program xprop ;;
      xvfb) look_for_program Xvfb ;;
      *) look_for_program "$package" ;;
    esac
  done
  [ -z "$lacking" ] || fail "install these, and run it again:$lacking"
}

# These five add to the list that look_for_packages is making.
lacks() {
  lacking+=$'\n'"  $1 (on Debian, $package)"
}

look_for_program() {
  has "$1" || lacks "the program $1"
}

look_for_headers() {
  pkg-config --exists "$1" 2>/dev/null || lacks "the development files of $1"
}

look_for_module() {
  python3 -c "import $1" 2>/dev/null || lacks "Python 3 with $1"
}

look_for_file() {
  [ -e "$1" ] || lacks "$1"
}
