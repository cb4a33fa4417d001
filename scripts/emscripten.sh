#!/bin/sh
# Usage: scripts/emscripten.sh COMMAND...
# Runs a command with Emscripten at hand: the one on the PATH, or else conda-forge's, which it
# installs once in the user's cache.
set -eu
version=4.0.9
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/swdb/emscripten-$version

has() { command -v "$1" >/dev/null 2>&1; }

if has em++; then
  found=$(em++ -dumpversion)
  [ "${found%%.*}" -lt "${version%%.*}" ] || exec "$@"
  echo "The Emscripten on the PATH is $found, and the site needs ${version%%.*} or later." >&2
fi

if ! has micromamba; then
  cat >&2 <<TEXT
Building the site needs Emscripten ${version%%.*} or later. Either
  - put its em++ on the PATH: https://emscripten.org/docs/getting_started/downloads.html
  - or install micromamba, and this command will fetch Emscripten $version from conda-forge:
    https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
"make run" and "make test" need neither.
TEXT
  exit 1
fi

if [ ! -e "$prefix/installed" ]; then
  echo "Installing Emscripten $version from conda-forge in $prefix" >&2
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "emscripten=$version"
  touch "$prefix/installed"
fi
exec micromamba run --prefix "$prefix" "$@"
