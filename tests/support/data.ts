import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'

const folder = process.env.URLOUPE_DATA

export const hasData = !!folder && existsSync(folder)
export const NO_DATA = 'URLOUPE_DATA does not name the folder of public test data'
export const URL_LISTS = ['web.txt', 'multilingual-links.txt', 'browser-requests.txt', 'referrers.txt']

export function urlList(name) {
  return readFileSync(path.join(folder, 'urls', name), 'utf8')
    .split('\n')
    .filter(Boolean)
}

export function dataFile(name) {
  return readFileSync(path.join(folder, 'files', name))
}

/** The cases of a web-platform-tests file, without its comments. */
export function wptCases(name) {
  return JSON.parse(readFileSync(path.join(folder, 'wpt', name), 'utf8')).filter((row) => typeof row === 'object')
}

export function fixture(name) {
  const text = readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
  return JSON.parse(name.endsWith('.jsonl') ? `[${text.trim().split('\n')}]` : text)
}
