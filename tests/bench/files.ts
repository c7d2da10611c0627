import { spawnSync } from 'node:child_process'
import { appendFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { chromium } from '@playwright/test'
import { serveRenderer } from '../../electron/launch/server.ts'
import { CLI, inScratchFolder, RENDERER } from '../support/cli.ts'
import { entry } from '../support/har.ts'
import installBrowser, { launchOptions } from '../support/install-browser.ts'
import { urlSets } from './inputs.ts'
import { printTable } from './measure.ts'

const LINES = 1_000_000
const ENTRIES = 10_000
const PEAK_MEMORY = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))'

function writeInputs(folder) {
  const urls = Object.values(urlSets()).flat()
  const list = path.join(folder, 'list.txt')
  writeFileSync(list, Array.from({ length: LINES }, (_, index) => urls[index % urls.length]).join('\n'))
  const har = path.join(folder, 'large.har')
  const content = { text: '<p class="a">Some text of a page, and then some more of it.</p>\n'.repeat(760) }
  writeFileSync(har, '{"log":{"entries":[')
  for (let index = 0; index < ENTRIES; index++)
    appendFileSync(har, (index ? ',' : '') + JSON.stringify(entry(urls.at(-index % urls.length), { content })))
  appendFileSync(har, ']}}')
  return [
    ['a million lines', list, LINES],
    ['a 500 MB HAR', har, ENTRIES],
  ]
}

export function benchFiles() {
  return inScratchFolder(async (folder) => {
    installBrowser()
    const server = await serveRenderer(RENDERER)
    const browser = await chromium.launch(launchOptions())
    const rows = []
    for (const [name, file, count] of writeInputs(folder)) {
      let start = performance.now()
      const seconds = () => (performance.now() - start) / 1000
      const { stderr } = spawnSync(process.execPath, ['--import', PEAK_MEMORY, CLI, 'scan', file], {
        stdio: ['ignore', 'ignore', 'pipe'],
        encoding: 'utf8',
      })
      const row = [
        name,
        seconds(),
        Number(
          stderr
            .trim()
            .split('\n')
            .at(-1)
            .replace(/\x1b\[\d+m/g, ''),
        ) / 1024,
      ]

      const page = await browser.newPage()
      page.setDefaultTimeout(300_000)
      await page.goto(server.address)
      await page.keyboard.press('ControlOrMeta+4')
      start = performance.now()
      await page.locator('input[type=file]').setInputFiles(file)
      await page.getByRole('gridcell').first().waitFor()
      row.push(seconds())
      await page.getByText(`${count.toLocaleString('en')} URLs`).waitFor()
      await page.getByRole('grid').press('End')
      await page.locator(`[aria-rowindex="${count + 1}"]`).waitFor()
      row.push(seconds())
      await page.getByRole('progressbar').waitFor({ state: 'detached' })
      rows.push([...row, seconds()])
      await page.close()
    }
    printTable(
      'Files (seconds)',
      ['input', 'scan', 'its peak MB', 'window: first rows', 'at the last row', 'all checked'],
      rows,
    )
    await browser.close()
    server.close()
  })
}
