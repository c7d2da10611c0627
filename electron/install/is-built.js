// Exits with 0 if the build is newer than all its sources. npm runs `prepare` for every install, pack and link, and
// twice for a git URL. The scripts of this folder are JavaScript because they run before anything is built.
import { existsSync, readdirSync, statSync } from 'node:fs'
import path from 'node:path'

const SOURCE_FOLDERS = ['electron', 'renderer', 'shared']
const SOURCE_FILES = [
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'tsconfig.json',
  'tsconfig.library.json',
]
const OUTPUTS = ['out/main/cli.js', 'out/preload/preload.cjs', 'out/renderer/index.html', 'out/types/index.d.ts']

/** @param {string} file */
const changedAt = (file) => statSync(file).mtimeMs

/**
 * The folders count too: only they show that a file was removed.
 * @param {string} folder
 */
function allIn(folder) {
  return [folder, ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => path.join(folder, name))]
}

const lastChange = Math.max(...[...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(allIn)].filter(existsSync).map(changedAt))
process.exitCode = OUTPUTS.every((file) => existsSync(file) && changedAt(file) > lastChange) ? 0 : 1
