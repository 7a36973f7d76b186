name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - run: .ci/run

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # The oldest Linux on offer, as a binary needs the C library that it was built with, or a later one.
          - {platform: linux, system: ubuntu-22.04}
          - {platform: windows, system: windows-2025}
          - {platform: macos, system: macos-15}
          - {platform: android, system: ubuntu-24.04}
    runs-on: ${{ matrix.system }}
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - name: Check that the tag is the version in FyneApp.toml
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: ANDROID_NDK_HOME="${ANDROID_NDK_LATEST_HOME:-}" make package-${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with: {merge-multiple: true}
      - run: sha256sum tilewise* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes tilewise* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
