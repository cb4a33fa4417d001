#!/bin/sh
# Usage: scripts/tidy.sh FILE...
# Runs clang-tidy on all cores, with the flags of the dev preset. A file that passed is not checked
# again until it, one of our headers that it includes, or the configuration changes.
set -eu
cd "$(dirname "$0")/.."

if [ $# -ne 1 ]; then
  # The largest first, so that no core is left with a long one at the end.
  ls -S "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" scripts/tidy.sh
  exit
fi

tidy=$(scripts/llvm-tool.sh clang-tidy)
passed=${XDG_CACHE_HOME:-$HOME/.cache}/swdb/tidy

our_files_in() {
  c++ -std=c++20 -MM -MG -nostdinc -I. -Isrc -Itests "$1" | tr ' ' '\n' |
    grep -E '^(src|tests|bench|fuzz)/'
}

# shellcheck disable=SC2046
key=$({ "$tidy" --version; cmake -E sha256sum .clang-tidy $(our_files_in "$1"); } |
  cmake -E sha256sum /dev/stdin | cut -d ' ' -f 1)
[ ! -e "$passed/$key" ] || exit 0

if ! findings=$("$tidy" -p build/dev --quiet "$1" 2>&1); then
  echo "$findings"
  exit 1
fi
mkdir -p "$passed"
touch "$passed/$key"
