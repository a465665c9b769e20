name: Release

on:
  push:
    branches: [main]

permissions: {}

concurrency: release

jobs:
  rehearse:
    name: Gates and dry runs
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - run: npm run test:sqlite3
      - run: npm run check:changeset
        env:
          GATES_BASE: last-release
      - run: npm run release:dry-run -- --compile
      - run: npm run release:dry-run -- --from-git

  databases:
    name: Every suite on every database
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run
        env:
          ALL_SUITES: '1'

  release:
    name: Version pull request, or publish
    needs: [rehearse, databases]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      # Signs the provenance.
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run build
      # With changesets waiting, this opens or updates the version pull request. Once that is merged, it publishes.
      - uses: changesets/action@v1
        with:
          title: Version the packages
          commit: Version the packages
          version: npm run changeset -- version
          publish: npm run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: 'true'
