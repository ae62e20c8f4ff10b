# Gets ready to run the comparison or the soak. Source it from the top of the repository.
source tests/tools.sh

# Colyseus 0.18 needs Node.js 22 or later.
need_recent_node() {
  if has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 22 ]; then return; fi
  need_conda node nodejs=24
  export PATH=$TOOLS/node/bin:$PATH
}

compile_if_changed() {
  [ -e dist/.compiled ] && [ -z "$(find src test ./*.json -newer dist/.compiled)" ] && return
  rm -rf dist
  node_modules/.bin/tsc
  touch dist/.compiled
}

# usage: prepare CARGO_PACKAGE...
# Builds the packages unless HEXMOOT_BIN is set. It prints only to stderr, which keeps --json clean.
prepare() {
  [ -e /proc/self/schedstat ] || fail "this needs Linux, as it reads CPU time and memory from /proc"
  need_program redis-server redis-server redis
  need_recent_node
  need_npm_packages loadtest/comparison
  (cd loadtest/comparison && compile_if_changed)
  if [ -z "${HEXMOOT_BIN:-}" ]; then
    has cargo || fail "install Rust from https://rustup.rs first"
    cargo build --release "${@/#/--package=}"
    HEXMOOT_BIN=$(realpath "${CARGO_TARGET_DIR:-target}/release/hexmoot")
  fi
  export HEXMOOT_BIN
  ulimit -n "$(ulimit -Hn)"
} >&2
