import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { chromium } from '@playwright/test'
import { findBrowser, OFFLINE_SWITCHES } from '../../electron/launch/browsers.ts'

function browserPath() {
  return findBrowser() ?? [chromium.executablePath()].find(existsSync)
}

export function launchOptions() {
  return { executablePath: browserPath(), args: OFFLINE_SWITCHES }
}

/** Uses an installed browser, or else gets one: from the system's packages where that is allowed, or Playwright's own. */
export default function installBrowser() {
  const run = (program, ...args) => spawnSync(program, args, { stdio: 'inherit' }).status === 0
  if (!browserPath() && process.getuid?.() === 0 && run('apt-get', 'update', '-qq')) {
    run('apt-get', 'install', '-y', '-qq', 'chromium')
  }
  if (!browserPath()) {
    run(
      process.execPath,
      createRequire(import.meta.url).resolve('@playwright/test/cli'),
      'install',
      'chromium',
      '--no-shell',
    )
  }
  if (!browserPath())
    throw new Error('No browser could be installed. Install Chromium, Chrome or Edge, or set URLOUPE_BROWSER.')
}
