import { differences, type Differences } from '../text/diff.ts'
import type { BrowserUrl } from './browser.ts'
import { PART_NAMES, type PartName } from './layout.ts'
import { split } from './split.ts'

export interface PartChange {
  readonly name: PartName
  readonly typed: string | null
  readonly read: string | null
  readonly differences: Differences
}

/** Each part as typed beside what the URL Standard made of it. Parts that neither has are left out. */
export function browserChanges(text: string, url: BrowserUrl): PartChange[] {
  const typed = split(text)
  const read: Record<PartName, string | null> = {
    scheme: url.protocol.slice(0, -1),
    userinfo: (url.password ? `${url.username}:${url.password}` : url.username) || null,
    host: url.hostname || (url.href.startsWith(`${url.protocol}//`) ? '' : null),
    port: url.port || null,
    path: url.pathname,
    query: url.search ? url.search.slice(1) : /^[^#]*\?/.test(url.href) ? '' : null,
    fragment: url.href.includes('#') ? url.hash.slice(1) : null,
  }
  return PART_NAMES.filter((name) => typed[name] !== null || read[name] !== null).map((name) => {
    return { name, typed: typed[name], read: read[name], differences: differences(typed[name] ?? '', read[name] ?? '') }
  })
}
