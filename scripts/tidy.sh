#!/bin/sh
# Usage: scripts/tidy.sh [FILE...]
# Runs clang-tidy on all cores, over the dev preset's batches of sources: all of them, or those that
# use a FILE. A batch that passed is not checked again until one of our files in it changes.
set -eu
cd "$(dirname "$0")/.."
tidy=$(scripts/llvm-tool.sh clang-tidy)
passed=${XDG_CACHE_HOME:-$HOME/.cache}/swdb/tidy

our_files_in() {
  c++ -std=c++20 -MM -MG -nostdinc -I. -Isrc -Itests "$1" 2>/dev/null | sed "s|$PWD/||g" |
    tr ' ' '\n' | grep -E '^(src|tests|bench|fuzz)/' || true
}

check() {
  batch=$1
  shift
  case $batch in */embedded_files.cpp) return 0 ;; esac
  ours=$(our_files_in "$batch")
  [ $# -eq 0 ] || echo "$ours" | grep -qxF "$(printf '%s\n' "$@")" || return 0
  # shellcheck disable=SC2086
  stamp=$passed/$({ "$tidy" --version | grep version; cmake -E sha256sum .clang-tidy $ours; } |
    cmake -E sha256sum /dev/stdin | cut -d ' ' -f 1)
  [ ! -e "$stamp" ] || return 0
  # Clang takes std::stable_sort in libstdc++ 12 for deprecated; GCC checks our own deprecations.
  findings=$("$tidy" -p build/dev --quiet --extra-arg=-Wno-deprecated-declarations "$batch" 2>&1) ||
    { echo "$findings"; return 1; }
  touch "$stamp"
}

if [ "${1:-}" = --batch ]; then
  shift
  check "$@"
else
  mkdir -p "$passed"
  sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/dev/compile_commands.json |
    xargs -I {} -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" scripts/tidy.sh --batch {} "$@"
fi
