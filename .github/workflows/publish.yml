# Builds the three desktop bundles, and publishes the site. In Settings, Pages, set the source to GitHub Actions.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library as new as its builder's, so that is an old one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e ".[bundle]"
      - run: python build/desktop.py
      - uses: actions/upload-artifact@v4
        with:
          name: teen-patti-${{ runner.os }}
          path: build/out/teen-patti-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e ".[web]"
      - run: python build/browser.py
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/out/site
      - id: pages
        uses: actions/deploy-pages@v4
