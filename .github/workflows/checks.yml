name: Checks

on:
  pull_request:
  # By site.yml for each commit of main, and by release.yml.
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # The workspace's rust-version: a newer clippy would bring new warnings unasked.
      RUSTUP_TOOLCHAIN: "1.95"
      # Ubuntu's chromium package only points to a snap.
      KUMALAK_CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          # The libraries are compared with the released commit.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      - run: .ci/run
      # What is published is what was tested.
      - uses: actions/upload-pages-artifact@v4
        if: github.ref == 'refs/heads/main'
        with:
          path: target/site
