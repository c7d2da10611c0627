// The package's entry point needs `SharedArrayBuffer`, which a page lacks; and Node 20.19 needs the charsets loaded first.
import '../encoding/charset.ts'
import standard, { type UrlRecord } from 'whatwg-url/lib/url-state-machine.js'
import type { t } from '../messages/index.ts'
import { sliceOf } from '../text/span.ts'
import { locate, type Layout } from './layout.ts'

/** The attributes of a `URL` object, as the URL Standard gives them. */
export interface BrowserUrl {
  href: string
  protocol: string
  username: string
  password: string
  host: string
  hostname: string
  port: string
  pathname: string
  search: string
  hash: string
}

export type BrowserRefusal = keyof typeof t.browser.refusals

/** Punycode takes quadratic time. DNS ends at 253 characters, and browsers refuse long before this. */
export const LONGEST_INTERNATIONAL_HOST = 4096
/** Characters that the standard escapes in neither query nor fragment. */
const CHANGED_IN_TAIL = /[^!#-&(-;=?-_a-~]/
const UNCHANGED_HEAD = /^(https?):\/\/([^/]{1,253})(\/[!$-;=@-[\]_a-z~]*|)$/
const DOT_SEGMENT = /\/(?:\.|%2e){1,2}(?:\/|$)/i

/** A lower-case name that ends in a letter and has no Punycode is already what the standard would make of it. */
export function isPlainName(host: string): boolean {
  return /^(?:[a-z\d_-]+\.)*[a-z]+$/.test(host) && !host.includes('xn--')
}

function hasEndlessHost(text: string, { host }: Layout): boolean {
  return !!host && host.to - host.from > LONGEST_INTERNATIONAL_HOST && /[^\0-$&-\x7f]|xn--/i.test(sliceOf(text, host))
}

/** The record of a text up to its query, where the standard has nothing to change in it. */
function asWritten(head: string): UrlRecord | undefined {
  const [, scheme, host, path] = UNCHANGED_HEAD.exec(head) ?? []
  if (!scheme || !isPlainName(host!) || DOT_SEGMENT.test(path!)) return undefined
  return {
    scheme,
    username: '',
    password: '',
    host: host!,
    port: null,
    path: path!.slice(1).split('/'),
    query: null,
    fragment: null,
  }
}

/** Most of a URL is copied unchanged by the standard, one slow character at a time, so it is given only the rest. */
function parse(text: string, baseURL?: UrlRecord, encoding?: string): UrlRecord | null {
  if (text.length > LONGEST_INTERNATIONAL_HOST && hasEndlessHost(text, locate(text))) return null
  const input = text.toWellFormed()
  const cut = input.search(/[?#]/) + 1
  if (cut === 0) return asWritten(input) ?? standard.parseURL(input, { baseURL, encoding })
  if (CHANGED_IN_TAIL.test(input.slice(cut))) return standard.parseURL(input, { baseURL, encoding })

  const url = asWritten(input.slice(0, cut - 1)) ?? standard.parseURL(input.slice(0, cut), { baseURL, encoding })
  const hash = input.indexOf('#', cut - 1)
  if (url && hash !== cut - 1) url.query = input.slice(cut, hash === -1 ? undefined : hash)
  if (url && hash !== -1) url.fragment = input.slice(hash + 1)
  return url
}

export interface BrowserOptions {
  readonly base?: string
  /** The charset of the page that holds the link, in which a browser escapes the query. */
  readonly charset?: string
}

/** What the URL Standard makes of a text, or `null` where it refuses. */
export function readAsBrowser(text: string, { base, charset }: BrowserOptions = {}): BrowserUrl | null {
  const baseUrl = base === undefined ? undefined : parse(base)
  // Encoding Standard 4.3: UTF-16 pages write UTF-8.
  const url = baseUrl !== null && parse(text, baseUrl, charset?.startsWith('UTF-16') ? undefined : charset)
  if (!url) return null

  const hostname = url.host === null ? '' : standard.serializeHost(url.host)
  const port = url.port === null ? '' : String(url.port)
  return {
    href: standard.serializeURL(url),
    protocol: `${url.scheme}:`,
    username: url.username,
    password: url.password,
    host: port ? `${hostname}:${port}` : hostname,
    hostname,
    port,
    pathname: standard.serializePath(url),
    search: url.query ? `?${url.query}` : '',
    hash: url.fragment ? `#${url.fragment}` : '',
  }
}

/** Why `readAsBrowser` gave `null`. The standard's last validation error is the fatal one. */
export function browserRefusal(text: string, base?: string): BrowserRefusal {
  const baseURL = base === undefined ? undefined : parse(base)
  if (baseURL === null) return 'base'
  if (hasEndlessHost(text, locate(text))) return 'long-host'
  const error = standard.parseURLWithValidationErrors(text.toWellFormed(), { baseURL }).validationErrors.at(-1) ?? ''
  if (error.includes('IPv6')) return 'ipv6'
  if (error.startsWith('IPv4')) return 'ipv4'
  if (error.startsWith('missing-scheme')) return base === undefined ? 'no-scheme' : 'opaque-base'
  return error === 'host-missing' || error === 'port-invalid' || error === 'port-out-of-range' ? error : 'host'
}
