# shellcheck shell=bash
# Sourced after tools.sh: what the tests and benchmarks need besides.

# Prints the first of these commands that is there.
first_of() {
  local name
  for name; do command -v "$name" && return; done
}

# Prints the first of these commands that is there and is no snap.
first_unconfined() {
  local file
  while read -r file; do
    is_snap "$file" || { echo "$file" && return; }
  done < <(type -ap "$@")
  return 1
}

is_ubuntu() { grep -qsx 'ID=ubuntu' /etc/os-release; }

# need_packages PACKAGE...: the only step that needs root, and only for what is missing.
need_packages() {
  (($#)) || return 0
  if ! have apt-get; then
    echo "Install these with your system's package manager, and run this again: $*" >&2
    return 1
  fi
  say "Installing system packages: $*"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
}

need_chromium() {
  local names=(chromium chromium-browser google-chrome) missing=() browser=chromium driver=chromium-driver
  if is_ubuntu; then browser=chromium-browser driver=chromium-chromedriver; fi
  [[ -n ${CHROMIUM-} ]] || first_of "${names[@]}" >/dev/null || missing+=("$browser" fonts-dejavu-core)
  have chromedriver || missing+=("$driver")
  need_packages ${missing[@]+"${missing[@]}"}
  CHROMIUM=${CHROMIUM:-$(first_unconfined "${names[@]}" || first_of "${names[@]}")}
  export CHROMIUM
  is_snap "$CHROMIUM" || return 0
  if ! "$CHROMIUM" --version >/dev/null; then
    echo "$CHROMIUM needs a snap that doesn't run here. Install Chrome and ChromeDriver, or set CHROMIUM." >&2
    return 1
  fi
  # Profiles, uploads and downloads must be where both the snap and the tests can reach them.
  export TMPDIR=$HOME/snap/chromium/common/recess
  mkdir -p "$TMPDIR"
}

# Only for speed: without it the tests run in the whole browser. Ubuntu has no such package.
want_headless_shell() {
  [[ -n ${HEADLESS_SHELL+set} ]] || have chromium-headless-shell || is_ubuntu || need_packages chromium-headless-shell || true
}

need_node() {
  have npm || { echo "The tests need Node.js 20.19 or later, with npm." >&2; return 1; }
  cat tests/package{,-lock}.json | cmp -s - tests/node_modules/.installed && return
  say "Installing the tests' packages into tests/node_modules/"
  (cd tests && npm ci --loglevel=error --ignore-scripts --no-audit --no-fund && cat package{,-lock}.json >node_modules/.installed)
}

need_firefox() {
  if ! first_unconfined firefox firefox-esr >/dev/null; then
    if is_ubuntu; then
      echo "Ubuntu's Firefox is a snap, which the tests can't drive. Mozilla's own package or archive will do." >&2
      return 1
    fi
    need_packages firefox-esr || return
  fi
  need geckodriver 0.37.1 geckodriver=0.37.1 \
    "mozilla/geckodriver/releases/download/v0.37.1/geckodriver-v0.37.1-$GECKO_HOST.tar.gz" geckodriver@0.37.1
}

# The oldest Firefox that the site supports, with a driver of its age. Both stay off PATH.
need_firefox_102() {
  local prefix=$TOOLS/firefox-102
  if [[ ! -x $prefix/bin/geckodriver || ! -x $prefix/bin/FirefoxApp/firefox ]]; then
    if [[ $HOST != *-linux-* ]] || ! have micromamba; then
      echo "Firefox 102 comes from conda-forge, and needs Linux and micromamba." >&2
      return 1
    fi
    say "Installing Firefox 102 into .tools/"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge firefox=102.15.1esr geckodriver=0.33.0 >/dev/null || return
  fi
  # It prints its version only once its libraries have loaded.
  is_version "$prefix/bin/FirefoxApp/firefox" 102.15.1esr && return
  # A desktop lacks only this one.
  need_packages libdbus-glib-1-2 || return
  is_version "$prefix/bin/FirefoxApp/firefox" 102.15.1esr && return
  need_packages libgtk-3-0 libasound2 libx11-xcb1 libxtst6 &&
    is_version "$prefix/bin/FirefoxApp/firefox" 102.15.1esr
}

need_webkit() {
  have WebKitWebDriver && have Xvfb && return
  need_packages webkit2gtk-driver xvfb
}

# Sets ENGINES, unless it is set, to those that are here or can be installed.
# One that ENGINES names must be had, and in CI so must WebKit, and Firefox except on Ubuntu.
need_other_engines() {
  local wanted=${ENGINES-firefox,firefox-102,webkit} found='' optional=firefox-102 engine
  if is_ubuntu; then optional+=' firefox'; fi
  for engine in ${wanted//,/ }; do
    if [[ ! $engine =~ ^(firefox|firefox-102|webkit)$ ]]; then
      echo "There is no engine $engine: ENGINES takes firefox, firefox-102 and webkit." >&2
      return 1
    elif "need_${engine/-/_}"; then
      found=${found:+$found,}$engine
    elif [[ -n ${ENGINES+set} || (-n ${CI-} && " $optional " != *" $engine "*) ]]; then
      echo "Could not install $engine. Set ENGINES to a list without it." >&2
      return 1
    else
      say "Could not install $engine, so the site is not tested in it"
    fi
  done
  export ENGINES=$found
}

need_wasm_pack() {
  need wasm-pack 0.14.0 wasm-pack=0.14.0 \
    "wasm-bindgen/wasm-pack/releases/download/v0.14.0/wasm-pack-v0.14.0-$HOST.tar.gz" wasm-pack@0.14.0
}

need_leptosfmt() {
  need leptosfmt 0.1.33 "" \
    "bram209/leptosfmt/releases/download/0.1.33/leptosfmt-0.1.33-$HOST.tar.gz" leptosfmt@0.1.33
}

need_actionlint() {
  local system
  system=$(uname -s | tr LD ld)_$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
  need actionlint 1.7.12 actionlint=1.7.12 \
    "rhysd/actionlint/releases/download/v1.7.12/actionlint_1.7.12_$system.tar.gz" ""
}

need_linters() {
  need_node
  need_leptosfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  need shellcheck 0.11.0 shellcheck=0.11.0 \
    "koalaman/shellcheck/releases/download/v0.11.0/shellcheck-v0.11.0.$(uname -s | tr LD ld).${HOST%%-*}.tar.xz" "" ||
    have shellcheck || need_packages shellcheck
}
