name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        python: [oldest, lambda]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The rehearsal upgrades from an earlier release.
          persist-credentials: false
      - id: versions
        run: printf 'oldest=3.11\nlambda=%s\n' "$(scripts/lambda-python)" >>"$GITHUB_OUTPUT"
      - uses: actions/setup-python@v5
        with:
          python-version: |
            ${{ steps.versions.outputs.oldest }}
            ${{ steps.versions.outputs.lambda }}
      - run: .ci/run
        env:
          PYTHON: python${{ steps.versions.outputs[matrix.python] }}
