# Written by Campaigner. `campaigner github upgrade` writes it again, and edits are lost.
# Judges every open pull request and order issue with the default branch's code, and no secret.
name: Verdict

on:
  # A fork's own run cannot comment. This one can, and reads the fork's files only as data.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: [Signal]
    types: [completed]
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# Verdict and Clock take turns. Each run looks at everything, so one that is replaced in the queue is no loss.
concurrency:
  group: verdict

jobs:
  verdict:
    name: Judge what has been sent
    if: ${{ !github.event.repository.fork }}
    runs-on: ubuntu-24.04
    timeout-minutes: 80 # a rate limit can take an hour to lift
    cache-mode: read # it reads what anyone sends, and Publish runs what is in the cache
    permissions:
      actions: write # the times of Signal's runs, and starting Publish
      contents: write # a branch for each order issue, and auto-merge
      issues: write # comments on order issues, closing them, and reminders
      pull-requests: write # comments, and a pull request for each order issue
      statuses: write # the tick or cross
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: main
          fetch-depth: 0
          persist-credentials: false
      - id: python
        uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - id: engine
        uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
        with:
          path: ~/engine
          key: engine-${{ steps.python.outputs.python-version }}-${{ hashFiles('constraints.txt', 'pyproject.toml', 'engine/**', 'schemas/**', 'site/**', 'templates/**') }}
      - name: Make a place for the engine
        run: |
          python -m venv --without-pip --system-site-packages ~/engine
          echo ~/engine/bin >> "$GITHUB_PATH"
      - name: Install the campaign's own engine
        if: ${{ steps.engine.outputs.cache-hit != 'true' }}
        run: python -m pip install --quiet --ignore-installed --constraint constraints.txt .
      - name: Give verdicts, and start Publish if it has work
        run: campaigner github sweep
        env:
          GITHUB_TOKEN: ${{ github.token }}
