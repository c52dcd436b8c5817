# Sourced by scripts/play, scripts/test and the Makefile: finds or fetches what they need, saying so first.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
DENO_VERSION=$(sed -nE 's/.*"deno": "([0-9.]+)".*/\1/p' "$ROOT/package.json")

# Puts the pinned Deno first on the PATH, fetching it from npm into .tools if it is not installed.
need_deno() {
  [[ $(deno --version 2>/dev/null) == "deno $DENO_VERSION "* ]] && return
  local folder="$ROOT/.tools/deno-$DENO_VERSION"
  if ! compgen -G "$folder/node_modules/@deno/*/deno" >/dev/null; then
    need_npm
    command -v npm >/dev/null || fail "install Deno $DENO_VERSION, or Node with npm to fetch it"
    echo "Fetching Deno $DENO_VERSION from npm into .tools" >&2
    npm install --prefix "$folder" --no-save --ignore-scripts --loglevel=error "deno@$DENO_VERSION" >&2
  fi
  PATH="$(dirname "$(compgen -G "$folder/node_modules/@deno/*/deno" | head -n 1)"):$PATH"
}

# Debian's Node comes without it. Other builds have their own, and conflict with Debian's.
need_npm() {
  command -v npm >/dev/null || need_packages npm
}

# The tests start stores of their own, so the services that these packages bring are turned off again.
# A store that was already here is left as it is.
need_stores() {
  command -v apt-get >/dev/null || return 0
  local missing=()
  compgen -G "/usr/lib/postgresql/*/bin/initdb" >/dev/null || missing+=(postgresql)
  command -v redis-server >/dev/null || missing+=(redis-server)
  ((${#missing[@]})) || return 0
  need_packages "${missing[@]}"
  # Where systemd is not running, as in a container, there is nothing to turn off.
  as_root systemctl disable --now --quiet "${missing[@]}" 2>/dev/null || true
}

# Installs whichever of these Debian packages are missing. Other systems are left alone.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local missing=() package i
  for package in "$@"; do
    is_installed "$package" || is_installed "${package}t64" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing system packages: ${missing[*]}" >&2
  ((!EUID)) || command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
  as_root apt-get update -qq >&2
  # Since Debian 13 and Ubuntu 24.04 some libraries, libasound2 among them, have t64 after their names.
  for i in "${!missing[@]}"; do
    [[ -z $(apt-cache show "${missing[i]}t64" 2>/dev/null) ]] || missing[i]+=t64
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

as_root() {
  if ((EUID)); then sudo "$@"; else "$@"; fi
}

# A package that is there for two architectures has a line for each.
is_installed() {
  grep -qx installed <<<"$(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null)"
}

fail() {
  echo "windfall: $1" >&2
  exit 1
}

PLAY_PACKAGES=(libglfw3 libvulkan1 mesa-vulkan-drivers libasound2)
