import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'

const DOWNLOAD_TIMEOUT = 5 * 60_000

/** Importing `electron` from Node would start a download, so only its folder is looked at. */
function electronFolder(): string | undefined {
  const searched = createRequire(import.meta.url).resolve.paths('electron') ?? []
  return searched
    .map((modules) => path.join(modules, 'electron'))
    .find((folder) => existsSync(path.join(folder, 'install.js')))
}

export function findElectron(): string | undefined {
  const folder = electronFolder()
  if (!folder || !existsSync(path.join(folder, 'path.txt'))) return undefined
  const binary = path.join(folder, 'dist', readFileSync(path.join(folder, 'path.txt'), 'utf8'))
  return existsSync(binary) ? binary : undefined
}

/** Runs Electron's own installer. Whether it worked shows in `findElectron`. */
export function installElectron(): void {
  const folder = electronFolder()
  if (folder)
    spawnSync(process.execPath, [path.join(folder, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT })
}
