name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    services:
      postgres:
        image: postgres:15
        env:
          POSTGRES_HOST_AUTH_METHOD: trust
        ports: ['5432:5432']
        options: --health-cmd "pg_isready --host 127.0.0.1" --health-interval 2s --health-retries 30
    env:
      # TEST_REQUIRE_ALL stays unset, because the recorded mainnet data is not in the repository.
      TEST_POSTGRES_URL: postgres://postgres@127.0.0.1/postgres
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install Redis
        run: sudo apt-get update -qq && sudo apt-get install -qq redis-server
      - run: npm run set-up
      - run: npm run lint
      - run: npm test
      - run: npm run check:packaging -- tarballs
