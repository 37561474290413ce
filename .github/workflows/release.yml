name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  QBF_ADDRESS: ${{ vars.QBF_ADDRESS }}

jobs:
  engine:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo test --locked --no-default-features --profile engine --lib --test rules --test record --test engine --test cli

  # The container fixes the oldest glibc that works, whatever becomes of the runner.
  debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, command: scripts/package }
          - { name: windows, command: scripts/package windows }
          - { name: web, command: scripts/web $QBF_ADDRESS }
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95.0 --profile minimal --target x86_64-apple-darwin && rustup default 1.95.0
      - run: scripts/package
      - run: dist/qbf-macos-universal/QBF.app/Contents/MacOS/qbf --version
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [engine, debian, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      HAS_BUTLER_KEY: ${{ secrets.BUTLER_API_KEY != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - if: env.HAS_BUTLER_KEY == 'true'
        run: |
          curl --fail --location --output butler.zip https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip -q butler.zip -d "$RUNNER_TEMP/butler"
          chmod +x "$RUNNER_TEMP/butler/butler"
          PATH=$RUNNER_TEMP/butler:$PATH scripts/publish "$ITCH_PROJECT" "${GITHUB_REF_NAME#v}"
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
          ITCH_PROJECT: ${{ vars.ITCH_PROJECT }}
