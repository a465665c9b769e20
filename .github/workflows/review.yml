name: Review

# Apart from the tests, so that adding the label does not run them again.
on:
  pull_request:
    types: [opened, reopened, synchronize, labeled, unlabeled]

permissions:
  contents: read

jobs:
  size:
    name: Size and governed paths
    if: ${{ !contains(github.event.pull_request.labels.*.name, 'maintainer-reviewed') }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run check:pr-size -- --enforce
        env:
          GATES_BASE: ${{ github.event.pull_request.base.sha }}
