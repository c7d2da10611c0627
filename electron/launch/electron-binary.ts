import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'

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
