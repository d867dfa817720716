# Written by Campaigner. `campaigner github upgrade` writes it again, and edits are lost.
# Folds what has been merged, commits the record and deploys the site. Any run may be late, dropped or repeated.
name: Publish

# Verdict and Clock start this when it has work, each time under a commit of its own.
on:
  workflow_dispatch:

permissions: {}

concurrency:
  group: publish

jobs:
  advance:
    name: Advance and build
    if: ${{ !github.event.repository.fork }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90 # a rate limit can take an hour to lift
    environment: campaign
    permissions:
      actions: read # the times of Signal's runs
      contents: write # the record
      issues: write # notices
      pull-requests: read # who sent each order
    outputs:
      has-chat: ${{ secrets.CAMPAIGNER_NOTIFY != '' }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: main
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - name: Install the campaign's own engine
        run: python -m pip install --quiet --constraint constraints.txt .
      - name: Advance
        run: campaigner github advance
        env:
          GITHUB_TOKEN: ${{ github.token }}
          CAMPAIGNER_SECRET: ${{ secrets.CAMPAIGNER_SECRET }}
      - name: Send notices
        run: campaigner github notify
        continue-on-error: true # the next run sends them, and the site must not wait
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: Build the site
        run: campaigner build --out _site
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: _site

  deploy:
    name: Deploy
    needs: advance
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    permissions:
      id-token: write # proves to Pages where the site was built
      pages: write # the deployment
    steps:
      - id: pages
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0

  # A job apart, so that Apprise never runs beside the umpire's secret.
  announce:
    name: Tell the club
    needs: [advance, deploy]
    if: ${{ !cancelled() && needs.advance.outputs.has-chat == 'true' }}
    continue-on-error: true # a chat that is down must not fail the game
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    environment: campaign
    permissions:
      contents: write # the note of what has been sent
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: main
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - name: Install the campaign's own engine
        run: python -m pip install --quiet --constraint constraints.txt .
      - name: Install Apprise
        run: python -m pip install --quiet --constraint constraints.txt apprise
      - name: Send the digest and the map
        run: campaigner github announce
        env:
          GITHUB_TOKEN: ${{ github.token }}
          CAMPAIGNER_NOTIFY: ${{ secrets.CAMPAIGNER_NOTIFY }}
