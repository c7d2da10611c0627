import { decodePercent } from '../encoding/percent-decode.ts'
import { parseSettings, type Settings } from './settings.ts'

/** What a shell tells the page in the fragment of its address, where it is known before the first frame. */
export interface Greeting {
  readonly settings: Settings
  /** Without Electron, the server answers only the page that knows this. */
  readonly token?: string
}

export function greetingFragment({ settings, token = '' }: Greeting): string {
  return `#${token}/${encodeURIComponent(JSON.stringify(settings))}`
}

export function readGreeting(fragment: string): Greeting | undefined {
  const [, token, json] = /^#([\da-f]{32})?\/(.+)$/.exec(fragment) ?? []
  return json === undefined ? undefined : { settings: parseSettings(decodePercent(json)), token }
}

/** Without Electron the page imports these as scripts, so that its policy need allow no connection. */
export function argumentPath(token: string): string {
  return `/shell/${token}/argument.js`
}

/** The settings follow it as percent-encoded JSON. */
export function settingsPath(token: string): string {
  return `/shell/${token}/settings.js?`
}
