# Tests every change, publishes main to GitHub Pages, and attaches recess.zip to each release.
name: Site

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

# One run at a time for each branch, so that an older site never replaces a newer.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages every browser with its driver. Ubuntu's are snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 90
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # For Firefox 102.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox won't run as root in another user's home.
      - run: HOME=/root .ci/run
        env:
          # Named, so that none can be left out.
          ENGINES: firefox,firefox-102,webkit

  build-pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build "$URL/"
        env:
          URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish-pages:
    needs: build-pages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  build-zip:
    if: github.event_name == 'release'
    needs: test
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: scripts/build
      - uses: actions/upload-artifact@v7
        with:
          name: recess
          path: recess.zip
          if-no-files-found: error

  # Apart from the build, so that no dependency's code runs with leave to write.
  attach-zip:
    needs: build-zip
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: recess
      - run: gh release upload "$TAG" recess.zip --clobber
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
