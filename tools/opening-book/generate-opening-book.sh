#!/bin/sh
# A front for `gomoku book`: each setting in the environment becomes the flag of the same name.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)

usage() {
  cat <<'TEXT'
Generates an opening book into assets/opening-book/runs. The same settings resume.

usage: [SETTING=VALUE]... generate-opening-book.sh [flags of `gomoku book`]

  THINK_MS=15000   Time for each position
  MAX_ENTRIES=500  Positions in the finished book
  MAX_PLY=8        The last move of a game that the book may give
  RADIUS=4         Follow up only moves within this many points of the centre
  BRANCH=8         Moves to score in each position
  WORKERS          Positions searched at once; by default, and at most, one for each core
  RULE=freestyle   Or standard, renju, caro or caro-free
  SHARD=K/N        Search only part K of N of the pending positions
  ACTIVATE=1       Make the book the page's, once it is complete and checked
  BOOK_DIR         Another folder in place of assets/opening-book
  GOMOKU           A built `gomoku` to run; by default it is built from this checkout

docs/book.md has the rest.
TEXT
}

for argument in "$@"; do
  case $argument in -h | --help) usage && exit ;; esac
done

case ${ACTIVATE:-0} in
  0) ;;
  1) set -- --activate "$@" ;;
  *) echo "error: ACTIVATE must be 0 or 1, not '$ACTIVATE'" >&2 && exit 2 ;;
esac

set -- book "--dir=${BOOK_DIR:-$root/assets/opening-book}" \
  ${THINK_MS+"--think-ms=$THINK_MS"} \
  ${MAX_ENTRIES+"--max-entries=$MAX_ENTRIES"} \
  ${MAX_PLY+"--max-ply=$MAX_PLY"} \
  ${RADIUS+"--radius=$RADIUS"} \
  ${BRANCH+"--branch=$BRANCH"} \
  ${WORKERS+"--workers=$WORKERS"} \
  ${RULE+"--rule=$RULE"} \
  ${SHARD+"--shard=$SHARD"} \
  "$@"

if [ -n "${GOMOKU:-}" ]; then
  exec "$GOMOKU" "$@"
fi
exec cargo run --release --locked --manifest-path "$root/Cargo.toml" --bin gomoku -- "$@"
