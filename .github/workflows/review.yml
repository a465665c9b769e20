name: Review

# Apart from the tests, so that adding the label does not run them again.
on:
  pull_request:
    types: [opened, reopened, synchronize, labeled, unlabeled]
  # The queue waits for this check too. Its pull requests have passed it, so there it is skipped.
  merge_group:

permissions:
  contents: read

jobs:
  size:
    name: Size and governed paths
    # The label vouches only for the commit on which it was added. After a push, take it off and add it again.
    if: ${{ github.event_name == 'pull_request' && !(github.event.action == 'labeled' && github.event.label.name == 'maintainer-reviewed') }}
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
