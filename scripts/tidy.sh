#!/bin/sh
# Usage: scripts/tidy.sh FILE...
# Runs clang-tidy on all cores, with the flags of the dev preset. A file that passed is not checked
# again until it, one of our headers that it includes, or the configuration changes.
#
# Nearly all of clang-tidy's time goes on the libraries' headers, so the files of a folder are read
# as one. Only a failure that such company could have caused is tried again file by file.
set -eu
cd "$(dirname "$0")/.."
tidy=$(scripts/llvm-tool.sh clang-tidy)
passed=${XDG_CACHE_HOME:-$HOME/.cache}/swdb/tidy
version=$("$tidy" --version | grep version)

stamp_of() {
  ours=$(c++ -std=c++20 -MM -MG -nostdinc -I. -Isrc -Itests "$1" 2>/dev/null | tr ' ' '\n' |
    grep -E '^(src|tests|bench|fuzz)/' || true)
  # shellcheck disable=SC2086
  printf '%s/' "$passed" && { echo "$version"; cmake -E sha256sum .clang-tidy "$1" $ours; } |
    cmake -E sha256sum /dev/stdin | cut -d ' ' -f 1
}

check_together() {
  others=$(shift; for file; do echo "--extra-arg=-include$PWD/$file"; done)
  stamps=$(for file; do stamp_of "$file"; done)
  # Clang takes std::stable_sort in libstdc++ 12 for deprecated; GCC checks our own deprecations.
  if findings=$(IFS='
' && "$tidy" -p build/dev --quiet --header-filter='/(src|tests|bench|fuzz)/[a-z_/]+\.(h|cpp)$' \
    --checks=-bugprone-suspicious-include --extra-arg=-Wno-deprecated-declarations \
    $others "$1" 2>&1); then
    echo "$stamps" | while read -r stamp; do touch "$stamp"; done
  elif [ $# -gt 1 ] && echo "$findings" | grep -qE 'clang-diagnostic|redundant-declaration'; then
    status=0
    for file; do scripts/tidy.sh --together "$file" || status=1; done
    return $status
  else
    echo "$findings"
    return 1
  fi
}

# Prints a line for each batch: files of one CMake target in which no two define the same name.
batches() {
  awk '
    FNR == 1 { files[++count] = FILENAME }
    /^(#define|#undef|using namespace swdb)/ { alone[FILENAME] = 1 }
    /^namespace \{/ { private = 1 }
    /^\}  \/\/ namespace$/ { private = 0 }
    private && /^[A-Za-z]/ && !/^(namespace|template|TEST|using [^=]*$)/ {
      name = $0
      sub(/ *(\(|\{| = | : |;).*/, "", name)
      sub(/.*[ *&]/, "", name)
      names[FILENAME] = names[FILENAME] " " name
    }
    END {
      for (i = 1; i <= count; ++i) {
        file = files[i]
        split(file, path, "/")
        target = alone[file] || path[1] ~ /fuzz|bench/ ? file : path[1] "/" path[2]
        defined = split(names[file], name_list, " ")
        for (batch = 1; ; ++batch) {
          key = target ":" batch
          clash = size[key] >= 16
          for (n = 1; n <= defined; ++n) clash = clash || (key, name_list[n]) in taken
          if (!clash) break
        }
        for (n = 1; n <= defined; ++n) taken[key, name_list[n]] = 1
        ++size[key]
        line[key] = line[key] " " file
      }
      for (key in line) print substr(line[key], 2)
    }' "$@"
}

if [ "$1" = --together ]; then
  shift
  check_together "$@"
  exit
fi

mkdir -p "$passed"
stale=$(for file; do [ -e "$(stamp_of "$file")" ] || echo "$file"; done | sort)
# shellcheck disable=SC2086
[ -z "$stale" ] ||
  batches $stale | xargs -L 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" scripts/tidy.sh --together
