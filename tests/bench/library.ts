import querystring from 'node:querystring'
import fastQuerystring from 'fast-querystring'
import fastUri from 'fast-uri'
import { urlSets } from './inputs.ts'
import { interleaved, printTable, timed } from './measure.ts'

const { decode, encode, inspect, params, set, split } = await import('urloupe')
await import('@exodus/bytes/encoding.js')
const { default: whatwg } = await import('whatwg-url')

function nativeParts(text) {
  const { protocol, username, password, hostname, port, pathname, search, hash } = new URL(text)
  return [protocol, username, password, hostname, port, pathname, search, hash]
}

function nativeSet({ query, name }) {
  const pairs = new URLSearchParams(query)
  pairs.set(name, 'new value')
  return pairs.toString()
}

/** Name, peer, inputs, our call, the peer's call. */
function contests(urls) {
  const withQuery = urls.flatMap((url) => {
    const [name] = params(url).at(-1) ?? []
    return name === undefined ? [] : { url, name, query: split(url).query }
  })
  const encoded = urls.map(encodeURIComponent)
  const malformed = encoded.map((text) => `${text.slice(0, 30)}%`)
  const setOurs = ({ url, name }) => set(url, name, 'new value', { index: 0 })
  return [
    ['split', 'fast-uri', urls, split, (url) => fastUri.parse(url)],
    ['split', 'URL', urls, split, nativeParts],
    ['params', 'fast-querystring', withQuery, ({ url }) => params(url), ({ query }) => fastQuerystring.parse(query)],
    ['params', 'URLSearchParams', withQuery, ({ url }) => params(url), ({ query }) => [...new URLSearchParams(query)]],
    ['set', 'URLSearchParams', withQuery, setOurs, nativeSet],
    ['encode', 'encodeURIComponent', urls, (text) => encode(text, 'component'), encodeURIComponent],
    ['decode', 'decodeURIComponent', encoded, (text) => decode(text, 'component'), decodeURIComponent],
    [
      'decode, malformed',
      'querystring.unescape',
      malformed.slice(0, 2000),
      (text) => decode(text),
      (text) => querystring.unescape(text),
    ],
    ['inspect', 'whatwg-url', urls.slice(0, 3000), (url) => inspect(url), (url) => new whatwg.URL(url).href],
  ]
}

export async function benchLibrary() {
  const rows = []
  for (const [size, urls] of Object.entries(urlSets())) {
    for (const [name, peer, inputs, ...calls] of contests(urls)) {
      const runs = calls.map((call) => timed(() => inputs.map((input) => call(input) && 1)))
      const [ours, theirs] = await interleaved(runs, 15)
      rows.push([name, peer, size, (ours * 1000) / inputs.length, (theirs * 1000) / inputs.length, theirs / ours])
    }
  }
  printTable('Library (µs a call)', ['call', 'peer', 'URLs', 'ours', 'peer', 'times as fast'], rows)
}
