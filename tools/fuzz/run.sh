#!/bin/sh
# Fuzzes one parser with libFuzzer. It needs stable Rust and a C++ compiler.
set -eu
cd "$(dirname "$0")/../.."

case "${1:-}" in
  sgf | txt | list | link | psq | rec | pos | lib | db | rif | sav | contest | book) ;;
  *)
    echo "usage: tools/fuzz/run.sh sgf|txt|list|link|psq|rec|pos|lib|db|rif|sav|contest|book [SECONDS]" >&2
    exit 2
    ;;
esac

# Naming the target keeps the coverage flags away from build scripts. The libraries are optimised
# too, as libFuzzer itself would otherwise take nearly all the time.
host=$(rustc --print host-tuple)
RUSTFLAGS="-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4
  -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table
  -Cllvm-args=-sanitizer-coverage-trace-compares" \
  cargo build --locked --package gomoku-fuzz --example parsers --target "$host" \
  --features fuzzing,libfuzzer-sys/link_libfuzzer --target-dir target/fuzz \
  --config 'profile.dev.package."*".opt-level=2'

corpus=target/fuzz/corpus/$1
mkdir -p "$corpus"
cp tools/fuzz/seeds/*."$1" "$corpus"
public=${GOMOKU_TEST_DATA:-}/records/$1
[ -d "$public" ] || public=

GOMOKU_FUZZ_TARGET=$1 exec "target/fuzz/$host/debug/examples/parsers" -max_total_time="${2:-600}" \
  -max_len=2048 -timeout=5 -artifact_prefix="target/fuzz/$1-" "$corpus" ${public:+"$public"}
