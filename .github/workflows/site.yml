# Builds the site, plays it in Chromium, and publishes it. Under Settings, Pages, the source must be
# GitHub Actions.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    # This is Debian, whose apt names the mirror for the libraries' sources, with micromamba.
    container:
      image: mambaorg/micromamba:2
      options: --user root
    timeout-minutes: 45
    env:
      NIMGAME_SITE_CACHE: /opt/site-cache
    steps:
      - run: |
          apt-get update
          apt-get install -y chromium fonts-droid-fallback fonts-noto-core gcc git python3-venv tcl
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: /opt/site-cache
          key: site-${{ hashFiles('.ci/site/sources.py', '.ci/site/patches.py', '.ci/site/wasm.mk') }}
      - run: python3 -m venv .venv && .venv/bin/pip install -e ".[browser,build]"
      - run: .venv/bin/python .ci/site/build.py
      - run: .venv/bin/python -m pytest -n 2 --site=dist/site tests/site
      - run: tar -cf artifact.tar -C dist/site .
      - uses: actions/upload-artifact@v6
        with:
          name: github-pages
          path: artifact.tar

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
