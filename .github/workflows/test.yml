name: Test

on:
  pull_request:
  # Each push to main is tested through pages.yml, which deploys it if it passes.
  workflow_call:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    # The release is fixed because the names of the packages below depend on it.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v6
        with:
          path: ~/.cache/gomoku-ai
          key: check-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/check/requirements.txt') }}
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb
      - run: .ci/run
