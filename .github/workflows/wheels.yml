name: Wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - run: rustup update stable
      - run: make lint

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # One abi3 wheel serves every Python from the oldest, which runs all the tests.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.10"
      # On Arm, this is what tests the solver's vector code against the plain search.
      - name: Test the core
        run: |
          rustup update stable
          cargo test --locked
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - name: Install the wheel
        run: |
          python -m pip install "pip>=25.1"
          python -m pip install dist/*.whl --group test
      # The documentation's examples are written for a POSIX shell.
      - name: Test the wheel
        run: python -m pytest ${{ runner.os == 'Windows' && '--ignore tests/test_docs.py' || '' }}
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - name: Run the main job on the newest Python
        run: |
          python -m pip install dist/*.whl
          python .ci/main_job.py
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Build from the sdist and run the main job
        run: |
          rustup update stable
          python -m pip install dist/*.tar.gz
          python .ci/main_job.py
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist/*.tar.gz
