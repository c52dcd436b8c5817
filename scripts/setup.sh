# Sourced by scripts/play and scripts/test: finds or fetches what they need, saying so first.

DENO_VERSION=2.9.6
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Puts the pinned Deno first on the PATH, fetching it from npm into .tools if it is not installed.
need_deno() {
  [[ $(deno --version 2>/dev/null) == "deno $DENO_VERSION "* ]] && return
  local folder="$ROOT/.tools/deno-$DENO_VERSION"
  if ! compgen -G "$folder/node_modules/@deno/*/deno" >/dev/null; then
    command -v npm >/dev/null || fail "install Deno $DENO_VERSION, or Node with npm to fetch it"
    echo "Fetching Deno $DENO_VERSION from npm into .tools" >&2
    npm install --prefix "$folder" --no-save --ignore-scripts --loglevel=error "deno@$DENO_VERSION" >&2
  fi
  PATH="$(dirname "$(compgen -G "$folder/node_modules/@deno/*/deno" | head -n 1)"):$PATH"
}

# Installs whichever of these Debian packages are missing. Other systems are left alone.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing system packages: ${missing[*]}" >&2
  if ((EUID)); then
    command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

fail() {
  echo "windfall: $1" >&2
  exit 1
}

PLAY_PACKAGES=(libglfw3 libvulkan1 mesa-vulkan-drivers libasound2)
