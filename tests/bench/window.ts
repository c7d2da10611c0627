import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { build } from 'vite'
import { serveRenderer } from '../../electron/launch/server.ts'
import { inScratchFolder, RENDERER } from '../support/cli.ts'
import installBrowser, { launchOptions } from '../support/install-browser.ts'
import { generatedUrl } from './inputs.ts'
import { interleaved, printTable } from './measure.ts'

const SIZES = [
  ['300 B', 260, 8],
  ['8 KB', 8000, 100],
  ['100 KB', 100_000, 2000],
  ['2 MB', 2_000_000, 40_000],
]

/** Frames are drawn as soon as they are ready, so that the wait for the next refresh hides no work. */
const UNTHROTTLED = ['--disable-frame-rate-limit', '--disable-gpu-vsync']

/** From the key press until the frame that follows the change has been drawn. */
async function timeKey(page, key, event) {
  await page.evaluate((type) => {
    globalThis.elapsed = new Promise((resolve) => {
      let start
      const first = { priority: 'user-blocking' }
      addEventListener('keydown', () => (start = performance.now()), { capture: true })
      addEventListener(
        type,
        () => requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - start), first)),
        { capture: true, once: true },
      )
    })
  }, event)
  await page.keyboard.press(key)
  const elapsed = await page.evaluate(() => globalThis.elapsed)
  // What was put off until a pause must not run into the other page's turn.
  await page.waitForTimeout(200)
  if (page.workers().length > 0)
    await page
      .workers()[0]
      .waitForEvent('close')
      .catch(() => undefined)
  return elapsed
}

async function pasteTime(page, text) {
  await page.bringToFront()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.press('Delete')
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await page.waitForTimeout(50)
  return timeKey(page, 'ControlOrMeta+v', 'paste')
}

async function keyTime(page) {
  await page.bringToFront()
  return timeKey(page, 'x', 'beforeinput')
}

async function loadTime(context, address) {
  const page = await context.newPage()
  await page.addInitScript(() => {
    globalThis.usable = new Promise((resolve) => {
      addEventListener('focusin', () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))), {
        capture: true,
      })
    })
  })
  // The last page is still being taken down, on the same cores.
  await page.waitForTimeout(500)
  await page.goto(address)
  return page.evaluate(() => globalThis.usable).finally(() => page.close())
}

export function benchWindow() {
  return inScratchFolder(async (outDir) => {
    await build({
      root: fileURLToPath(new URL('floor', import.meta.url)),
      configFile: false,
      logLevel: 'error',
      build: { outDir },
    })
    installBrowser()
    const servers = await Promise.all([RENDERER, outDir].map((root) => serveRenderer(root)))
    const options = launchOptions()
    const browser = await chromium.launch({ ...options, args: [...options.args, ...UNTHROTTLED] })
    const context = await browser.newContext({
      viewport: { width: 1280, height: 820 },
      permissions: ['clipboard-read', 'clipboard-write'],
    })

    const rows = []
    const compare = async (action, size, contenders) => {
      const [ours, floor] = await interleaved(contenders, 11)
      rows.push([action, size, ours, floor, ours / floor])
    }
    await compare(
      'load',
      '',
      servers.map(
        ({ address }) =>
          () =>
            loadTime(context, address),
      ),
    )
    const pages = []
    for (const { address } of servers) await pages[pages.push(await context.newPage()) - 1].goto(address)
    for (const [size, length, count] of SIZES) {
      const text = generatedUrl(length, count)
      await compare(
        'paste',
        size,
        pages.map((page) => () => pasteTime(page, text)),
      )
      await compare(
        'keystroke',
        size,
        pages.map((page) => () => keyTime(page)),
      )
    }
    await pages[0].keyboard.press('ControlOrMeta+2')
    for (const [size, length, count] of [SIZES[0], SIZES[3]]) {
      for (const page of pages) await pasteTime(page, generatedUrl(length, count))
      await compare(
        'keystroke in Encode',
        size,
        pages.map((page) => () => keyTime(page)),
      )
    }
    printTable(
      `Window, Chromium ${browser.version()} (ms)`,
      ['action', 'size', 'ours', 'bare CodeMirror', 'times the floor'],
      rows,
    )
    await browser.close()
    for (const server of servers) server.close()
  })
}
