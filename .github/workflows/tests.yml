name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-14, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install PostgreSQL and PgBouncer
        if: runner.os == 'macOS'
        run: |
          brew install postgresql@16 pgbouncer
          echo "$(brew --prefix postgresql@16)/bin" >> "$GITHUB_PATH"
      - name: Put PostgreSQL on the PATH
        if: runner.os == 'Windows'
        run: echo "$PGBIN" >> "$GITHUB_PATH"
      - run: .ci/run
