# shellcheck shell=bash
# Sourced by the other scripts. Puts pinned tools in .tools/, unless PATH has that very version.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
TOOLS=$PWD/.tools
export PATH=$TOOLS/bin:$PWD/tests/node_modules/.bin:$PATH

say() { printf '\n== %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
# A snap, or Ubuntu's wrapper round one. It has a /tmp of its own, and can't read the usual one.
is_snap() { [[ $1 == */snap/bin/* ]] || grep -qsIE '/snap/bin/(firefox|chromium)' "$1"; }
is_version() { ! is_snap "$(command -v "$1")" && "$1" --version 2>/dev/null | grep -wF "$2" >/dev/null; }

case "$(uname -s)-$(uname -m)" in
  Linux-x86_64) HOST=x86_64-unknown-linux-musl BINARYEN_HOST=x86_64-linux GECKO_HOST=linux64 ;;
  Linux-aarch64) HOST=aarch64-unknown-linux-musl BINARYEN_HOST=aarch64-linux GECKO_HOST=linux-aarch64 ;;
  Darwin-arm64) HOST=aarch64-apple-darwin BINARYEN_HOST=arm64-macos GECKO_HOST=macos-aarch64 ;;
  Darwin-x86_64) HOST=x86_64-apple-darwin BINARYEN_HOST=x86_64-macos GECKO_HOST=macos ;;
  MINGW* | MSYS* | CYGWIN*)
    echo "On Windows these scripts need WSL: see https://learn.microsoft.com/windows/wsl/install" >&2
    exit 1
    ;;
  *) HOST=unknown BINARYEN_HOST=unknown GECKO_HOST=unknown ;;
esac
export GECKO_HOST

# from_conda COMMAND PACKAGE=VERSION
from_conda() {
  [[ -n $2 ]] && have micromamba &&
    micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "$2" >/dev/null &&
    ln -sf "$TOOLS/$1/bin/$1" "$TOOLS/bin/"
}

sha256() {
  if have sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

# from_release COMMAND OWNER/REPOSITORY/releases/download/TAG/ARCHIVE
# An archive with no line in archives.sha256 is not downloaded.
from_release() {
  local archive=$TOOLS/$1/archive pinned actual
  pinned=$(awk -v name="$2" '$2 == name { print $1 }' scripts/archives.sha256)
  if [[ -z $pinned ]]; then
    echo "No SHA-256 is pinned for ${2##*/}, so it is not downloaded." >&2
    return 1
  fi
  mkdir -p "$TOOLS/$1" &&
    curl --fail --silent --location --connect-timeout 10 --output "$archive" "https://github.com/$2" &&
    actual=$(sha256 "$archive") || return
  if [[ $actual != "$pinned" ]]; then
    rm "$archive"
    echo "Refused ${2##*/}: its SHA-256 is $actual, but scripts/archives.sha256 pins $pinned." >&2
    return 1
  fi
  tar -xf "$archive" -C "$TOOLS/$1" &&
    find "$TOOLS/$1" -type f -name "$1*" -perm -u+x -exec ln -sf {} "$TOOLS/bin/" \;
}

# need COMMAND VERSION CONDA_PACKAGE RELEASE CRATE: prebuilt if it can be had, else compiled.
need() {
  is_version "$1" "$2" && return
  say "Installing $1 $2 into .tools/"
  mkdir -p "$TOOLS/bin"
  from_conda "$1" "$3" && is_version "$1" "$2" && return
  from_release "$1" "$4" && hash -r && is_version "$1" "$2" && return
  if [[ -z $5 ]]; then
    echo "Could not download $1 $2." >&2
    return 1
  fi
  say "No prebuilt $1 could be had, so compiling it. This takes a few minutes, once"
  # From outside the checkout, whose compiler flags are for Leptos.
  (cd / && CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off cargo install --quiet --locked --force --root "$TOOLS" "$5") || return
  hash -r
}

need_build_tools() {
  have rustup || { echo "Recess needs rustup: see https://rustup.rs" >&2; return 1; }
  if ! rustup target list --installed | grep -x wasm32-unknown-unknown >/dev/null; then
    say "Adding Rust's wasm32 target"
    rustup target add wasm32-unknown-unknown
  fi
  need trunk 0.21.14 trunk=0.21.14 \
    "trunk-rs/trunk/releases/download/v0.21.14/trunk-$HOST.tar.gz" trunk@0.21.14
  need wasm-bindgen 0.2.132 "" \
    "wasm-bindgen/wasm-bindgen/releases/download/0.2.132/wasm-bindgen-0.2.132-$HOST.tar.gz" wasm-bindgen-cli@0.2.132
  # The crate has an older Binaryen, so whichever one was installed here counts.
  [[ -x $TOOLS/bin/wasm-opt ]] || need wasm-opt 121 binaryen=121 \
    "WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-$BINARYEN_HOST.tar.gz" wasm-opt@0.116.1
}
