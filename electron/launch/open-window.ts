import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { t } from '../../shared/messages/index.ts'
import { readArgument } from '../argument.ts'
import { appWindowSwitches, findBrowser, PROFILE_PREFERENCES } from './browsers.ts'
import { findElectron } from './electron-binary.ts'
import { serveRenderer } from './server.ts'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const isRoot = process.getuid?.() === 0

function say(line: string): void {
  process.stderr.write(`${line}\n`)
}

/** Runs a program until it ends, passing on a request to stop. Its chatter is shown only if it fails. */
async function runWindow(program: string, switches: string[]): Promise<void> {
  const child = spawn(program, switches, { stdio: ['ignore', 'ignore', 'pipe'] })
  let lastWords = ''
  child.stderr.on('data', (chunk) => (lastWords = (lastWords + chunk).slice(-600)))
  for (const signal of SIGNALS) process.once(signal, () => child.kill())
  const [status] = await once(child, 'exit').catch((error: Error) => [(lastWords = error.message)])
  child.stderr.destroy()
  if (!status || child.killed) return
  say(t.cli.windowFailed(path.basename(program), lastWords.trim()))
  process.exitCode = 2
}

async function runInBrowser(browser: string, address: string): Promise<void> {
  const profile = await mkdtemp(path.join(tmpdir(), 'urloupe-'))
  try {
    await mkdir(path.join(profile, 'Default'))
    await writeFile(path.join(profile, 'Default', 'Preferences'), JSON.stringify(PROFILE_PREFERENCES))
    await runWindow(browser, appWindowSwitches(address, profile, isRoot))
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 10 })
  }
}

/** Opens the app in Electron or, without its binary, in a browser's app window. Ends when the window does. */
export async function openWindow(packageFolder: string, text: string | undefined): Promise<void> {
  const electron = process.env.URLOUPE_BROWSER === undefined ? findElectron() : undefined
  // Without `--`, Windows refuses an argument after a URL, and a text could pass for a switch.
  const argument = text === undefined ? [] : ['--', text]
  if (electron) return runWindow(electron, [packageFolder, ...argument])

  const server = await serveRenderer(
    path.join(packageFolder, 'out', 'renderer'),
    text === undefined ? undefined : await readArgument(text),
  )
  const browser = findBrowser()
  if (!browser) return say(t.cli.noBrowser(server.address))
  say(t.cli.noElectron(path.basename(browser)))
  await runInBrowser(browser, server.address).finally(server.close)
}
