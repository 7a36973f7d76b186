name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Its latest patch, and not go.mod's 1.26.0, whose programs die on 32-bit Android 8 to 10.
  GO_RELEASE: '1.26'
  HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: '${{ env.GO_RELEASE }}', check-latest: true}
      - run: .ci/run

  pages:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: '${{ env.GO_RELEASE }}', check-latest: true}
      - run: make package-web
      - uses: actions/upload-pages-artifact@v4
        with: {path: dist/web}
      - id: deploy
        uses: actions/deploy-pages@v4

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # An old Linux, as a binary needs the C library that it was built with, or a later one.
          - {platform: linux, system: ubuntu-24.04, image: 'ubuntu:22.04'}
          - {platform: windows, system: windows-2025}
          - {platform: macos, system: macos-15}
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.image }}
    defaults:
      run: {shell: bash}
    steps:
      - if: matrix.image
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: '${{ env.GO_RELEASE }}', check-latest: true}
      - name: Check that the tag is the version in FyneApp.toml
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: make package-${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/*
          if-no-files-found: error

  # Whoever has an APK's key can update the app, and a change of key deletes the player's games. So without the
  # maintainer's own, a release has no APK.
  android:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    env:
      HAS_KEY: ${{ secrets.ANDROID_KEYSTORE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: '${{ env.GO_RELEASE }}', check-latest: true}
      - if: env.HAS_KEY != 'true'
        run: echo "::warning::There is no secret ANDROID_KEYSTORE, so this release has no Android package."
      - if: env.HAS_KEY == 'true'
        run: |
          base64 --decode <<<"$ENCODED_KEYSTORE" >"$KEYSTORE"
          ANDROID_NDK_HOME="$ANDROID_NDK_LATEST_HOME" make package-android
        env:
          ENCODED_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          KEYSTORE: ${{ runner.temp }}/release.jks
          KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
      - if: env.HAS_KEY == 'true'
        uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/tilewise-*-android.apk
          if-no-files-found: error

  release:
    needs: [package, android]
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
