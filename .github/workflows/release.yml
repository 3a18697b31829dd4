name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # Builds and tests, but releases nothing.

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # What is built here runs on this system and on newer ones.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: .ci/install-packages
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - run: python3 run.py package linux
      - name: Install and self-test
        run: |
          apt-get install --yes --no-install-recommends ./dist/*.deb
          transport-empire self-test
          tar -xf dist/*.tar.gz --strip-components=1 -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/transport-empire" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: choco install nsis --yes --no-progress
      - run: python run.py package windows
      - name: Install and self-test
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode -ne 0) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Transport Empire\transport-empire.exe" self-test
          exit $LASTEXITCODE
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python run.py package macos
      - name: Mount and self-test
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/volume" dist/*.dmg
          app="$RUNNER_TEMP/volume/Transport Empire.app"
          codesign --verify --deep --strict "$app"
          "$app/Contents/MacOS/transport-empire" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum transport-empire* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes transport-empire* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
