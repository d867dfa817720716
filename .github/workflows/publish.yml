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
    cache-mode: write # the only job that may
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
      # Anyone can read a cache, so this is saved before any step has the secret.
      - uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
        if: ${{ steps.engine.outputs.cache-hit != 'true' }}
        with:
          path: ~/engine
          key: ${{ steps.engine.outputs.cache-primary-key }}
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
      - id: kept
        uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
        with:
          path: ~/.cache/campaigner
          key: site-${{ steps.engine.outputs.cache-primary-key }}-${{ hashFiles('map/chart.json') }}
      - name: Build the site
        run: campaigner build --out _site
      # A cache never changes, so it is not saved until the desk's engine has been fetched.
      - uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
        if: ${{ steps.kept.outputs.cache-hit != 'true' && hashFiles('_site/desk/engine/*') != '' }}
        with:
          path: ~/.cache/campaigner
          key: ${{ steps.kept.outputs.cache-primary-key }}
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: _site

  deploy:
    name: Deploy
    needs: advance
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    cache-mode: none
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
    cache-mode: read
    permissions:
      contents: write # the note of what has been sent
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
      - name: Install Apprise
        run: python -m pip install --quiet --constraint constraints.txt apprise
      - name: Send the digest and the map
        run: campaigner github announce
        env:
          GITHUB_TOKEN: ${{ github.token }}
          CAMPAIGNER_NOTIFY: ${{ secrets.CAMPAIGNER_NOTIFY }}
