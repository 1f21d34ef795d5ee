# Builds the three desktop bundles. A push to main publishes the site; a tag such as v1.2.0 makes a release.
# In Settings, Pages, set the source to GitHub Actions.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish-${{ github.ref }}

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library as new as its builder's, so that is the oldest on offer.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e ".[bundle]"
      - run: python build/desktop.py
      - uses: actions/upload-artifact@v7
        with:
          name: teen-patti-${{ runner.os }}
          path: build/out/teen-patti-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # No file matches a tag that is not the game's version, and then nothing is released.
      - run: gh release create "$TAG" teen-patti-"${TAG#v}"-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_name }}

  site:
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e ".[dev]"
      - run: python build/browser.py
      # This build has the prebuilt pygame-ce wheel, which the other checks may not have had.
      - run: pytest -n0 -m '' tests/browser/test_published.py
        env:
          BUILT: build/out
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/out/site
      - id: pages
        uses: actions/deploy-pages@v5
