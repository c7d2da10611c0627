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

function hasEndlessHost(text: string, { host }: Layout): boolean {
  return !!host && host.to - host.from > LONGEST_INTERNATIONAL_HOST && /[^\0-$&-\x7f]|xn--/i.test(sliceOf(text, host))
}

function parse(text: string, baseURL?: UrlRecord, encoding?: string): UrlRecord | null {
  if (hasEndlessHost(text, locate(text))) return null
  const input = text.toWellFormed()
  // Most of a long URL is a query that the standard copies unchanged, one slow character at a time.
  const cut = input.search(/[?#]/) + 1
  if (cut === 0 || CHANGED_IN_TAIL.test(input.slice(cut))) return standard.parseURL(input, { baseURL, encoding })

  const url = standard.parseURL(input.slice(0, cut), { baseURL, encoding })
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
