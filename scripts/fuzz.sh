#!/bin/sh
# Usage: scripts/fuzz.sh SECONDS [TARGET...]
# Builds and runs each target of fuzz/ for SECONDS. What they learn and find stays in build/fuzz.
set -eu
cd "$(dirname "$0")/.."
seconds=$1
shift
# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $(basename -s _fuzzer.cpp fuzz/*_fuzzer.cpp)

for target; do
  cmake --build --preset fuzz --target "${target}_fuzzer"
  corpus=build/fuzz/corpus/$target
  mkdir -p "$corpus"
  "build/fuzz/fuzz/${target}_fuzzer" -max_total_time="$seconds" -timeout=20 -max_len=200000 \
    -verbosity=0 -print_final_stats=1 -artifact_prefix="build/fuzz/$target-" "$corpus"
done
