# This workflow has been checked with actionlint, but it has never run. It publishes nothing.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Everything on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          # The script installs queensat from this repository, as a user would from a full clone.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  tests:
    name: Tests on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked

  wheels:
    name: Wheel for ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            options: --sdist
          - os: macos-latest
            options: ""
          - os: windows-latest
            options: ""
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist ${{ matrix.options }}
          # On Linux, build in a container with an old C library, so that the wheel works on old systems too.
          manylinux: "2014"
      - run: python -m pip install dist/*.whl -r python/tests/requirements.txt
      # The tests run in another folder, so that they import the wheel and not the source.
      - run: python -m pytest "$GITHUB_WORKSPACE/python/tests"
        working-directory: ${{ runner.temp }}
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.os }}
          path: dist
