import path from 'node:path'
import type { WebPreferences } from 'electron'

/** Every decision of the shell, as data or a pure function, so that it is tested without Electron's binary. */

export const APP_SCHEME = 'app'
export const APP_ADDRESS = `${APP_SCHEME}://urloupe/`

/** No name resolves, which stops even what bypasses `webRequest`. */
export const HOST_RESOLVER_RULES = 'MAP * ~NOTFOUND'

/** Without `persist:`, a partition lives in memory only. */
export const PARTITION = 'urloupe'

export const WINDOW_SIZE = { width: 1280, height: 820, minWidth: 640, minHeight: 480 }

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

export function allowsRequest(url: string): boolean {
  return isOwnAddress(url) || url.startsWith(`blob:${APP_ADDRESS}`)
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
