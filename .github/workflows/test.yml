name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  everything:
    name: Linux, with every check
    runs-on: ubuntu-24.04
    # The browsers are Debian's packages. Ubuntu has them only as snaps.
    container:
      image: rust:1-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
        with:
          options: --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox refuses to run as root in a home folder that another user owns.
      - run: HOME=/root .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, python: "3.14" }
          - { os: windows-latest, python: "3.9" }
          - { os: windows-latest, python: "3.14" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: cargo test --locked --no-fail-fast
