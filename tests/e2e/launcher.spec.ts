import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { findBrowser } from '../../electron/launch/browsers.ts'
import { inScratchFolder, PROJECT } from '../support/cli.ts'

const START = path.join(PROJECT, 'out/main/start.js')
const missing = ['Xvfb', 'xdotool', 'xclip'].filter((program) => spawnSync(program, ['-help']).error)

function filesHolding(folder, text) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  return files.filter(({ parentPath, name }) => {
    try {
      const bytes = readFileSync(path.join(parentPath, name))
      return bytes.includes(text) || bytes.includes(text, 0, 'utf16le')
    } catch {
      // The browser has just removed a file of its own.
      return false
    }
  })
}

test('without Electron, a real app window opens with the argument, stores nothing and ends the server', async () => {
  test.skip(missing.length > 0 || !findBrowser(), `needs an installed browser and ${missing.join(', ')}`)
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'])
  const DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`

  await inScratchFolder(async (TMPDIR) => {
    const env = { ...process.env, DISPLAY, TMPDIR, URLOUPE_BROWSER: findBrowser() }
    const xdotool = (...args) => execFileSync('xdotool', args, { env, encoding: 'utf8', timeout: 30_000 }).trim()
    const clipboard = () => spawnSync('xclip', ['-o', '-selection', 'clipboard'], { env, encoding: 'utf8' }).stdout
    const launcher = spawn(process.execPath, [START, 'https://a.example/?given=s3cretGiven'], { env })
    const said = launcher.stderr.toArray()
    try {
      const window = xdotool('search', '--sync', '--onlyvisible', '--name', '^URLoupe$').split('\n')[0]
      const copy = () => (xdotool('windowfocus', window, 'key', 'ctrl+Return'), clipboard())
      await expect.poll(copy, { timeout: 20_000 }).toBe('https://a.example/?given=s3cretGiven')
      xdotool('key', 'End', 'type', '&typed=s3cretTyped')
      await expect.poll(copy).toBe('https://a.example/?given=s3cretGiven&typed=s3cretTyped')

      expect(readdirSync(TMPDIR).filter((name) => name.startsWith('urloupe-'))).toHaveLength(1)
      expect(filesHolding(TMPDIR, 's3cret')).toEqual([])
      const ended = once(launcher, 'exit')
      xdotool('key', 'ctrl+w')
      expect((await ended)[0]).toBe(0)
      expect((await said).join('')).toMatch(
        /^Electron's binary is not available here, so URLoupe opens in [\w.-]+\.\n$/,
      )
      expect(readdirSync(TMPDIR).filter((name) => name.startsWith('urloupe-'))).toEqual([])
    } finally {
      launcher.kill()
      display.kill()
    }
  })
})

test('without any browser, the address is printed and serves the app', async ({ request }) => {
  const launcher = spawn(process.execPath, [START], { env: { ...process.env, URLOUPE_BROWSER: 'none' } })
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(launcher.stderr, 'data')))
    expect(await (await request.get(address)).text()).toContain('<title>URLoupe</title>')
  } finally {
    launcher.kill()
  }
})
