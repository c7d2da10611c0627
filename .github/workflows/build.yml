name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # The tests of the Electron shell fail rather than skip.
      URLOUPE_NEEDS_ELECTRON: '1'
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm exec --no -- install-electron

      - name: Set up a display and allow the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xdotool xclip
          # Ubuntu's AppArmor denies user namespaces, which Chromium's sandbox needs, to programs without a profile.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - if: runner.os == 'Linux'
        run: |
          npm run lint
          npm run typecheck
          xvfb-run --auto-servernum --server-args='-screen 0 1440x900x24' npm test
      - if: runner.os != 'Linux'
        run: npm test

      - run: npm run installers
        env:
          # The ad hoc signature on macOS uses no secret, yet electron-builder would skip it for a pull request.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.AppImage
            dist/*.deb
            dist/*.dmg
            dist/*.exe
