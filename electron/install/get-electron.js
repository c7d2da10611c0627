// Runs Electron's own installer, at set-up only: the `urloupe` command never downloads. Without the binary the app
// opens in a browser, so nothing here may fail.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'

const { URLOUPE_BROWSER, npm_command, npm_lifecycle_event } = process.env

/** `npm rebuild urloupe` asks for the binary and nothing else, so it waits as long as a slow line needs. */
const timeout = npm_command === 'rebuild' ? undefined : npm_command === 'start' ? 300_000 : 90_000

/** In a clone, `npm start` gets the binary. Neither `npm ci` nor the clone that npm builds for a git URL needs it. */
const isInstallOfClone = npm_lifecycle_event === 'postinstall' && existsSync(new URL('../main.ts', import.meta.url))

function findInstaller() {
  try {
    return createRequire(import.meta.url).resolve('electron/install.js')
  } catch {
    // npm leaves an optional package out on a Node that it does not support.
    return undefined
  }
}

const installer = findInstaller()
if (installer && URLOUPE_BROWSER === undefined && !isInstallOfClone) {
  spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout })
}
