#!/bin/sh
# Usage: scripts/fuzz.sh SECONDS [TARGET...]
# Builds the targets of fuzz/ and runs each for SECONDS, one on each core at a time. What they learn
# and find stays in build/fuzz, with their logs.
set -eu
cd "$(dirname "$0")/.."

if [ "$1" = --run ]; then
  mkdir -p "build/fuzz/corpus/$3"
  log=build/fuzz/$3.log
  "build/fuzz/fuzz/$3_fuzzer" -max_total_time="$2" -timeout=20 -max_len=200000 \
    -artifact_prefix="build/fuzz/$3-" "build/fuzz/corpus/$3" >"$log" 2>&1 ||
    { tail -n 80 "$log"; exit 1; }
  echo "$3: $(tail -n 1 "$log")"
  exit
fi

seconds=$1
shift
# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $(basename -s _fuzzer.cpp fuzz/*_fuzzer.cpp)
# shellcheck disable=SC2046
cmake --build --preset fuzz --target $(printf '%s_fuzzer ' "$@")
echo "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" scripts/fuzz.sh --run "$seconds"
