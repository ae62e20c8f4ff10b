# Installs what is missing, and says so. Source it from the top of the repository.

TOOLS=${HEXMOOT_TOOLS:-$PWD/.tools}

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "$0: $*" >&2
  exit 1
}

# usage: install_package DEBIAN_NAME HOMEBREW_NAME
install_package() {
  echo "Installing $1"
  if has apt-get; then
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
  elif has brew; then
    brew install "$2"
  else
    fail "found neither apt-get nor brew: install $1 and run this again"
  fi
}

# usage: need_program PROGRAM DEBIAN_NAME HOMEBREW_NAME
need_program() {
  has "$1" || install_package "$2" "$3"
}

# Puts conda-forge's packages in a folder of their own, and its programs last on PATH.
# usage: need_conda FOLDER_NAME PACKAGE...
need_conda() {
  local prefix=$TOOLS/$1
  shift
  if [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]; then
    has micromamba || has conda || install_package micromamba micromamba
    echo "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$(command -v micromamba || command -v conda)" create -y -q -p "$prefix" \
      --override-channels -c conda-forge "$@"
    echo "$*" >"$prefix/.packages"
  fi
  export PATH=$PATH:$prefix/bin
}

# usage: need_npm_packages FOLDER
need_npm_packages() {
  local installed=$1/node_modules/.installed-lock.json
  if ! cmp -s "$1/package-lock.json" "$installed"; then
    echo "Installing the npm packages of $1"
    npm --prefix "$1" ci --include=dev --no-audit --no-fund
    cp "$1/package-lock.json" "$installed"
  fi
}
