# Written by Campaigner. `campaigner github upgrade` writes it again, and edits are lost.
# GitHub's time for each run is when it saw an order sent or changed, and each run's end starts a verdict.
# A pull request can edit this file, so it has no permissions and its result proves nothing.
name: Signal
run-name: ${{ github.event.issue && 'Issue' || 'Pull request' }} ${{ github.event.issue.number || github.event.number }}

# Runs must not queue or cancel one another, since each is a timestamp.
on: # zizmor: ignore[concurrency-limits]
  pull_request:
    branches: [main]
    types: [opened, synchronize, reopened, ready_for_review, converted_to_draft, closed]
  issues:
    types: [opened, edited, reopened, closed, deleted]

permissions: {}

jobs:
  signal:
    name: Note the time
    runs-on: ubuntu-24.04
    timeout-minutes: 2
    cache-mode: none
    steps:
      - run: echo "The verdict follows in a comment."
