name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Its latest patch, and not go.mod's 1.26.0, whose programs die on 32-bit Android 8 to 10.
  GO_RELEASE: '1.26'
  # r28, as r30 does not compile the C++ of the sound.
  NDK_RELEASE: 28.2.13676358
  HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

defaults:
  run: {shell: bash}

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version in FyneApp.toml
        if: github.ref_type == 'tag'
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - uses: actions/setup-go@v6
        with: {go-version: '${{ env.GO_RELEASE }}', check-latest: true}
      # Ubuntu 24.04 denies user namespaces to all but a few programs, and WebKit's sandbox is made of them.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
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
      # A workflow's own token may not switch Pages on.
      - name: Check that Settings > Pages has the source GitHub Actions
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: '${{ env.GO_RELEASE }}', check-latest: true}
      - run: make package-web
      - uses: actions/upload-pages-artifact@v5
        with: {path: dist/web}
      - id: deploy
        uses: actions/deploy-pages@v5

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Linux, as a binary needs the C library that it was built with, or a later one.
          - {platform: linux, system: ubuntu-24.04, image: 'ubuntu:22.04'}
          # The same cross build that developers try under Wine.
          - {platform: windows, system: ubuntu-24.04}
          - {platform: macos, system: macos-15}
          - {platform: android, system: ubuntu-24.04}
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.image }}
    steps:
      - name: Prepare the container
        if: matrix.image
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git make
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with: {go-version: '${{ env.GO_RELEASE }}', check-latest: true}
      - if: matrix.platform != 'android'
        run: make package-${{ matrix.platform }}
      - name: Run make package-android
        if: matrix.platform == 'android'
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" --install "ndk;$NDK_RELEASE"
          export ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$NDK_RELEASE
          if [ -n "$ENCODED_KEYSTORE" ]; then
            export KEYSTORE=$RUNNER_TEMP/release.jks
            base64 --decode <<<"$ENCODED_KEYSTORE" >"$KEYSTORE"
          else
            echo "::warning::There is no secret ANDROID_KEYSTORE, so this release has no Android package."
          fi
          make package-android
        env:
          ENCODED_KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.platform }}
          path: dist/tilewise*
          if-no-files-found: error
          overwrite: true

  # Each package starts on a fresh machine, which has nothing of its build, and no secret.
  start:
    if: ${{ !cancelled() && needs.package.result != 'skipped' }}
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - {platform: linux, system: ubuntu-24.04}
          - {platform: windows, system: windows-2025}
          - {platform: macos, system: macos-15}
          - {platform: android, system: ubuntu-24.04}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with: {sparse-checkout: scripts}
      - uses: actions/download-artifact@v8
        with: {name: 'package-${{ matrix.platform }}', path: dist}
      - name: Install the .deb with what it depends on
        if: matrix.platform == 'linux'
        run: sudo apt-get update && sudo apt-get install -y ./dist/tilewise_*.deb
      - if: matrix.platform != 'android'
        run: scripts/start-package ${{ matrix.platform }}
      - name: Let the emulator use KVM
        if: matrix.platform == 'android'
        run: |
          echo 'KERNEL=="kvm", MODE="0666"' | sudo tee /etc/udev/rules.d/99-kvm.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --name-match=kvm
      - if: matrix.platform == 'android'
        uses: reactivecircus/android-emulator-runner@v2.38.0
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: scripts/start-package android
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: screenshot-${{ matrix.platform }}
          path: dist/screenshots/*.png
          overwrite: true

  # If a package is missing or has not started, the rest are left in a draft.
  release:
    if: ${{ !cancelled() && needs.package.result != 'skipped' }}
    needs: [package, start]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with: {pattern: package-*, merge-multiple: true}
      # Whoever has an APK's key can update the app, and a change of key deletes the player's games.
      - name: Leave out an APK that has Fyne's public key
        run: rm -f tilewise-*-debug.apk
      - run: sha256sum tilewise* >SHA256SUMS
      - name: Draft the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber tilewise* SHA256SUMS
      - name: Publish it
        if: needs.package.result == 'success' && needs.start.result == 'success'
        run: gh release edit "$GITHUB_REF_NAME" --draft=false
