# For a tag: the sdist, and a wheel and a plain program for each system, in a draft release.
# Nothing goes to PyPI.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - run: pipx run maturin==1.16.0 sdist --out dist
      - name: Check that the tag names the version
        run: ls "dist/noughts-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: |
            dist/*
            CHANGELOG.md

  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          maturin-version: v1.16.0
          manylinux: "2014"
          args: --release --locked --out dist
      - name: Check a solution with the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          python -m noughts check python/tests/solution.py
      - name: Pack the plain program
        run: |
          python -m zipfile --extract dist/*.whl wheel
          mkdir "noughts-$TARGET" plain
          rm wheel/*.data/scripts/noughts-python
          chmod +x wheel/*.data/scripts/*
          cp wheel/*.data/scripts/* LICENSE-* README.md CHANGELOG.md "noughts-$TARGET"
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "plain/noughts-$TARGET.zip" "noughts-$TARGET"
          else
            tar -czf "plain/noughts-$TARGET.tar.gz" "noughts-$TARGET"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            dist/*
            plain/*

  draft:
    needs: [test, source, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --notes-file CHANGELOG.md dist/* plain/*
        env:
          GH_TOKEN: ${{ github.token }}
