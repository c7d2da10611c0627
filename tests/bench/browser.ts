import { chromium } from '@playwright/test'
import { serveRenderer } from '../../electron/launch/server.ts'
import { RENDERER } from '../support/cli.ts'
import installBrowser, { launchOptions } from '../support/install-browser.ts'
import { userOf } from '../support/window.ts'

/** Gives `use` a way to open the built window afresh, and ends the browser and the server afterwards. */
export async function withWindow(use, switches = []) {
  installBrowser()
  const server = await serveRenderer(RENDERER)
  const options = launchOptions()
  const browser = await chromium.launch({ ...options, args: [...options.args, ...switches] })
  const context = await browser.newContext({
    viewport: { width: 1280, height: 820 },
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  context.setDefaultTimeout(300_000)
  async function open(address = server.address) {
    const page = await context.newPage()
    await page.goto(address)
    // The large tables load after the first frame.
    await page.waitForTimeout(700)
    return userOf(page)
  }
  try {
    return await use({ open, context, address: server.address, version: browser.version() })
  } finally {
    await browser.close()
    server.close()
  }
}

/** The milliseconds for which an action keeps the window's own thread busy, until it has come to rest, and its heap. */
export async function costOf({ page }, action) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  async function read() {
    const { metrics } = await session.send('Performance.getMetrics')
    const { TaskDuration, JSHeapUsedSize } = Object.fromEntries(metrics.map(({ name, value }) => [name, value]))
    return { time: TaskDuration * 1000, megabytes: JSHeapUsedSize / 2 ** 20 }
  }
  const start = await read()
  await action()
  let now = await read()
  for (
    let before = start;
    now.time - before.time > 10 || page.workers().some((worker) => !worker.url().includes('files'));
  ) {
    await page.waitForTimeout(300)
    ;[before, now] = [now, await read()]
  }
  await session.detach()
  return { time: now.time - start.time, megabytes: now.megabytes }
}
