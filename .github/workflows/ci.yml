name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # On Debian and as root, scripts/test can install every program that it needs from apt.
    # The release test makes network namespaces, which takes the privilege.
    container:
      image: node:20-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
        with:
          # The upgrade test builds an earlier release.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      # The checkout belongs to the runner's user, and git refuses it to root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # GitHub sets CI=true, so a missing program fails its tests.
      - run: scripts/test

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
          cache: false
      - run: scripts/release "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." "release/$GITHUB_REF_NAME"/*
        env:
          GH_TOKEN: ${{ github.token }}
