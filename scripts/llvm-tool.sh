#!/bin/sh
# Usage: scripts/llvm-tool.sh NAME
# Prints the command for LLVM 19's NAME. Other versions format and warn differently.
if command -v "$1-19" >/dev/null; then
  echo "$1-19"
elif command -v brew >/dev/null; then
  echo "$(brew --prefix llvm@19)/bin/$1"
else
  echo "$1"
fi
