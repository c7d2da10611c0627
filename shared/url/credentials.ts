import { sliceOf, type Span } from '../text/span.ts'
import { schemeOf, type Layout } from './layout.ts'
import { isDatabaseScheme } from './schemes.ts'

/** The split of `user:password@hosts` that the writer meant, even where the password breaks the parse. */
export interface Credentials {
  readonly user: Span
  readonly password: Span
  readonly hosts: Span
}

const HOST = String.raw`(?:[\w.%{}$\u0080-\uffff-]+|\[[\da-f:.]+\])(?::(?:\d{1,5}|\$?\{+\w+\}+))?`
const HOSTS = new RegExp(`${HOST}(?:,${HOST}){0,50}(?=[/?#;]|$)|(?=/\\w)`, 'iy')
/** What precedes the `@` of `…@host/database?user=ana@example.com`. */
const IN_OPTION = /@[\w.:,-]+\/[\w.-]*\?(?:[^@]*&)?[\w.-]+=[^&@]*$/
/** Real passwords are shorter, and the search goes through every `@` within this length. */
const LONGEST_SEARCHED = 4096

function hostsAt(text: string, from: number): Span | undefined {
  HOSTS.lastIndex = from
  return HOSTS.test(text) ? { from, to: HOSTS.lastIndex } : undefined
}

export function credentialsOf(whole: string, layout: Layout): Credentials | undefined {
  const { userinfo, host, path, query, dialect } = layout
  if (!host || (dialect !== 'web' && dialect !== 'generic')) return undefined
  const from = (userinfo ?? host).from
  const text = whole.slice(0, Math.min(layout.to, from + LONGEST_SEARCHED))
  const colon = from + text.slice(from).search(/[:/?#[]/)
  if (text[colon] !== ':' || colon < from) return undefined

  // Where the plain reading has sound hosts, a later `@` is ordinary: `/@user`, `?email=a@b`.
  const isSound = hostsAt(text, host.from)?.to === path.from
  let limit = text.length
  if (isSound && !isDatabaseScheme(schemeOf(whole, layout))) limit = host.from
  else if (isSound && query && /^[\w.-]+=/.test(sliceOf(text, query))) {
    const leadsToDatabase = /@[\w.-]+(?::\d+|\/\w)/.test(sliceOf(text, query))
    if (path.to > path.from || !leadsToDatabase) limit = query.from
  }
  for (let at = text.lastIndexOf('@', limit); at > colon; at = text.lastIndexOf('@', at - 1)) {
    const hosts = hostsAt(text, at + 1)
    if (hosts && !IN_OPTION.test(text.slice(colon, at)))
      return { user: { from, to: colon }, password: { from: colon + 1, to: at }, hosts }
  }
  return undefined
}
