# Tests the course, and publishes the exported site if the tests pass.
# First, under Settings > Pages, set the source to GitHub Actions. This has not been run on GitHub.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    # This image has Chrome and Chromium. GitHub sets CI, so a test that lacks a program fails.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      # This also installs the tools from npm, which some of the tests use.
      - run: python3 run.py check
      - run: python3 run.py test
      - run: >-
          python3 run.py export _site
          --run-at "https://mybinder.org/v2/gh/$GITHUB_REPOSITORY/HEAD?labpath=lessons%2F"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
