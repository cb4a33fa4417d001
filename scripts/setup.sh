#!/bin/sh
# Usage: scripts/setup.sh play|run|site|test|browsers|lint|fuzz|package
# Installs what that job needs and this machine lacks.
set -eu
cd "$(dirname "$0")/.."
job=${1:-run}

# One line for each need: its group, a command that meets it, its apt packages (the first that
# exists is taken) and its Homebrew formula. "-" is none.
needs() {
  cat <<'TABLE'
build    c++            g++                                      -
build    cmake          cmake                                    cmake
build    ninja          ninja-build                              ninja
build    pkg-config     pkgconf                                  pkgconf
build    -              libboost-json1.81-dev,libboost-json-dev  boost
build    -              libboost-url1.81-dev,libboost-url-dev    boost
build    -              libcli11-dev                             cli11
build    -              libedit-dev                              -
build    -              libfmt-dev                               fmt
build    -              libhwy-dev                               highway
build    -              libqrencode-dev                          qrencode
build    -              libsodium-dev                            libsodium
build    -              libspdlog-dev                            spdlog
build    -              libsqlite3-dev                           sqlite
build    -              libsqlitecpp-dev                         sqlitecpp
build    -              libssl-dev                               openssl@3
build    -              libtomlplusplus-dev                      tomlplusplus
build    -              libutf8proc-dev                          utf8proc
build    -              libutfcpp-dev                            utf8cpp
build    -              zlib1g-dev                               zlib
client   node           nodejs                                   node
client   npm            npm                                      node
site     rsvg-convert   librsvg2-bin                             librsvg
tests    ccache         ccache                                   ccache
tests    -              libbenchmark-dev                         google-benchmark
tests    -              libgmock-dev                             googletest
tests    -              libgtest-dev                             googletest
tests    python3        python3                                  python
browser  chromium       chromium,chromium-browser                chromium
others   firefox        firefox-esr                              firefox
others   -              webkit2gtk-driver                        -
others   xvfb-run       xvfb                                     -
others   xauth          xauth                                    -
lint     -              clang-format-19                          llvm@19
lint     -              clang-tidy-19                            llvm@19
lint     flake8         flake8                                   flake8
lint     mypy           mypy                                     mypy
fuzz     -              clang-19                                 llvm@19
fuzz     -              libclang-rt-19-dev                       llvm@19
package  dpkg-shlibdeps dpkg-dev                                 -
package  file           file                                     -
TABLE
}

case $job in
  play) groups="build" ;;
  run) groups="build client" ;;
  site) groups="build client site" ;;
  test) groups="build client tests browser" ;;
  browsers) groups="build client tests others" ;;
  lint) groups="build client tests lint" ;;
  fuzz) groups="build fuzz" ;;
  package) groups="build client package" ;;
  *) echo "usage: $0 play|run|site|test|browsers|lint|fuzz|package" >&2; exit 2 ;;
esac

language=$(echo "${LANGUAGE:-}:${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}" | tr : '\n' |
  sed 's/[-_.@].*//' | grep -x -m 1 -e en -e es || true)

say() {
  if [ "$language" = es ]; then echo "$2"; else echo "$1"; fi
}

has() { command -v "$1" >/dev/null 2>&1; }

if has apt-get && has dpkg-query; then
  manager=apt
elif has brew; then
  manager=brew
else
  manager=none
fi

installed() {
  case $manager in
    apt) echo "$1" | tr , '\n' | xargs dpkg-query -W -f '${db:Status-Status}\n' 2>/dev/null |
           grep -qx installed ;;
    brew) [ -e "$(brew --prefix)/opt/$1" ] || [ -e "$(brew --prefix)/Caskroom/$1" ] ;;
    none) false ;;
  esac
}

missing=$(needs | while read -r group command apt brew; do
  case " $groups " in *" $group "*) ;; *) continue ;; esac
  package=$apt
  [ $manager != brew ] || package=$brew
  if [ "$package" != - ] && ! has "$command" && ! installed "$package"; then echo "$package"; fi
done | sort -u)

first_names() { echo "$missing" | cut -d, -f1 | xargs; }

first_available() {
  for package in $(echo "$1" | tr , ' '); do
    if apt-cache policy "$package" | grep -q '^ *[0-9][0-9]* .*/'; then break; fi
  done
  echo "$package"
}

# Two versions of Boost's headers cannot be installed together, for one.
refuse_removals() {
  lost=$(apt-get install --simulate --no-install-recommends "$@" | awk '/^Remv /{print $2}' | xargs)
  [ -n "$lost" ] || return 0
  say "Nothing was installed, because apt would remove these packages of yours: $lost" \
      "No se ha instalado nada, porque apt desinstalaría estos paquetes tuyos: $lost"
  say "If you can do without them, run this and then try again:" \
      "Si puedes prescindir de ellos, ejecuta esto y vuelve a intentarlo:"
  echo "  ${sudo:+sudo }apt-get install --no-install-recommends $*"
  exit 1
}

tell_build_time() {
  case $job in
    play | run | package) [ -e build/swdb ] ||
      say "The first build takes about 3 minutes on two cores; later ones take seconds." \
          "La primera compilación tarda unos 3 minutos con dos núcleos; las siguientes, segundos." ;;
    *) [ -z "$missing" ] ||
      say "Building and checking everything takes about 15 minutes on two cores." \
          "Compilarlo y comprobarlo todo lleva unos 15 minutos con dos núcleos." ;;
  esac
}

tell_build_time
[ -n "$missing" ] || exit 0

case $manager in
  apt)
    sudo=sudo
    [ "$(id -u)" != 0 ] || sudo=
    if [ -n "$sudo" ] && ! has sudo; then
      say "There is no sudo here. Run this as root, then try again:" \
          "Aquí no hay sudo. Ejecuta esto como root y vuelve a intentarlo:"
      echo "  $PWD/scripts/setup.sh $job"
      exit 1
    fi
    say "Installing with ${sudo:+sudo }apt-get: $(first_names)" \
        "Se instalará con ${sudo:+sudo }apt-get: $(first_names)"
    # One broken source among several makes the update fail, yet the install may well succeed.
    $sudo apt-get update -qq || true
    packages=$(for choices in $missing; do first_available "$choices"; done | xargs)
    # shellcheck disable=SC2086
    refuse_removals $packages
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      --no-remove $packages
    ;;
  brew)
    say "Installing with Homebrew: $(first_names)" "Se instalará con Homebrew: $(first_names)"
    # shellcheck disable=SC2086
    brew install $missing
    ;;
  none)
    [ ! -e build/swdb ] || exit 0
    say "Neither apt nor Homebrew is here. Make sure that you have these (by their Debian names):" \
        "Aquí no hay apt ni Homebrew. Comprueba que tienes esto (con sus nombres de Debian):"
    echo "  $(first_names)"
    ;;
esac
