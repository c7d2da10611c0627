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

function nativeStrict(text) {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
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
    ['encode, RFC 3986', 'the same, with a replace', urls, (text) => encode(text), nativeStrict],
    ['decode', 'decodeURIComponent', encoded, (text) => decode(text, 'component'), decodeURIComponent],
    [
      'decode, malformed',
      'querystring.unescape',
      malformed.slice(0, 2000),
      (text) => decode(text),
      (text) => querystring.unescape(text),
    ],
    ['inspect', 'whatwg-url', urls, (url) => inspect(url), (url) => new whatwg.URL(url).href],
  ]
}

/** Each round takes the next inputs, so that nothing is timed only on what it remembers. */
function inTurns(inputs, count, call) {
  let next = 0
  return timed(() => {
    for (let done = 0; done < count; done++) globalThis.kept = call(inputs[next++ % inputs.length])
  })
}

export async function benchLibrary() {
  const rows = []
  for (const [size, urls] of Object.entries(urlSets())) {
    for (const [name, peer, inputs, ...calls] of contests(urls)) {
      const count = Math.min(inputs.length, name === 'inspect' ? 3000 : Infinity)
      const [ours, theirs] = await interleaved(
        calls.map((call) => inTurns(inputs, count, call)),
        15,
      )
      rows.push([name, peer, size, (ours * 1000) / count, (theirs * 1000) / count, theirs / ours])
    }
  }
  printTable('Library (µs a call)', ['call', 'peer', 'URLs', 'ours', 'peer', 'times as fast'], rows)
}
