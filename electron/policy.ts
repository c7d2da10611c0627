import path from 'node:path'
import { fileURLToPath } from 'node:url'
import type { RenderProcessGoneDetails, Size, WebPreferences } from 'electron'
import { LEAST_SIZE, type Settings } from '../shared/shell/settings.ts'

/** Every decision of the shell, as data or a pure function, so that it is tested without Electron's binary. */

export const APP_SCHEME = 'app'
export const APP_ADDRESS = `${APP_SCHEME}://urloupe/`

/** No name resolves, which stops even what bypasses `webRequest`. */
export const HOST_RESOLVER_RULES = 'MAP * ~NOTFOUND'

/** Without `persist:`, a partition lives in memory only. */
export const PARTITION = 'urloupe'

/** A page that crashes again within this many milliseconds would crash without end. */
const CRASH_LOOP = 10_000

export const WEB_PREFERENCES: WebPreferences = {
  partition: PARTITION,
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  // The spellchecker downloads dictionaries.
  spellcheck: false,
}

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
])

export function isOwnAddress(url: string | undefined): boolean {
  return url?.startsWith(APP_ADDRESS) ?? false
}

/** How the page hands over an export, which is all that may be downloaded. */
export function isOwnBlob(url: string): boolean {
  return url.startsWith(`blob:${APP_ADDRESS}`)
}

export function allowsRequest(url: string): boolean {
  return isOwnAddress(url) || isOwnBlob(url)
}

/** Without a handler Electron grants everything. Copying is all that the window needs. */
export function allowsPermission(permission: string): boolean {
  return permission === 'clipboard-sanitized-write'
}

/** The built file that a request path names. Its names are plain, so anything else is refused rather than cleaned up. */
export function assetFor(root: string, requestPath: string): { file: string; type: string } | undefined {
  const name = requestPath === '/' ? '/index.html' : requestPath
  const type = CONTENT_TYPES.get(path.extname(name))
  return type && /^(?:\/[\w-][\w.-]*)+$/.test(name) ? { file: path.join(root, name), type } : undefined
}

/** The text to open. Unpackaged, Electron's own arguments end with the path of the app; after `--`, all is text. */
export function argumentOf(argv: readonly string[], isPackaged: boolean): string | undefined {
  const dashes = argv.indexOf('--')
  if (dashes !== -1) return argv[dashes + 1]
  return argv.slice(1).filter((word) => !word.startsWith('-'))[isPackaged ? 0 : 1]
}

/** What a second instance sent, which arrives untyped. */
export function textFrom(additionalData: unknown): string | undefined {
  const { text } = (additionalData ?? {}) as { text?: unknown }
  return typeof text === 'string' ? text : undefined
}

/** The file that an argument may name. A Linux desktop entry passes a `file:` URL; from npm's command, that is a text. */
export function fileNameIn(word: string, platform: NodeJS.Platform, isPackaged: boolean): string {
  if (platform !== 'linux' || !isPackaged) return word
  try {
    return fileURLToPath(word, { windows: false })
  } catch {
    return word
  }
}

/** The stored size may come from a larger screen. */
export function windowSize(stored: Size, screen: Size): Size & { minWidth: number; minHeight: number } {
  return {
    width: Math.min(stored.width, screen.width),
    height: Math.min(stored.height, screen.height),
    minWidth: LEAST_SIZE.width,
    minHeight: LEAST_SIZE.height,
  }
}

/** The page's own `--page`, so that nothing flashes before its first frame. */
export function backgroundColour(isDark: boolean): string {
  return isDark ? '#12141a' : '#f4f5f8'
}

export function changesMenu(before: Settings, after: Settings): boolean {
  return before.language !== after.language || before.theme !== after.theme
}

/** An app stays in the Dock of macOS, but one that a terminal started gives the prompt back. */
export function outlivesWindow(platform: NodeJS.Platform, isPackaged: boolean): boolean {
  return platform === 'darwin' && isPackaged
}

/** Left alone, a window whose page is gone stays blank. */
export function remedyFor(reason: RenderProcessGoneDetails['reason'], sinceLast: number): 'none' | 'reload' | 'exit' {
  if (reason === 'clean-exit') return 'none'
  return reason === 'launch-failed' || reason === 'integrity-failure' || sinceLast < CRASH_LOOP ? 'exit' : 'reload'
}
