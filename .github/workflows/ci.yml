name: Check and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: node scripts/release.js "$RUNNER_TEMP/release"
      - run: gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/release/module.{json,zip} --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
