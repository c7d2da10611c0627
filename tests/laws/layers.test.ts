import { createHash } from 'node:crypto'
import zlib from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { startsAsDeflatedText } from '../../shared/encoding/deflate-header.ts'
import { inspect, set } from '../../shared/index.ts'
import { newValue } from '../support/arbitraries.ts'
import { base64, base64url, escaped, flattened, jwt } from '../support/trees.ts'

/** Each layer writes a value between two siblings, and reads it back with Node's own decoders, checking the siblings. */
function between(before, after, write, read) {
  return {
    write: (value) => before + write(value) + after,
    read(text) {
      expect([text.slice(0, before.length), text.slice(text.length - after.length)]).toEqual([before, after])
      return read(text, text.slice(before.length, text.length - after.length))
    },
  }
}

const lowerCased = (text) => escaped(text).replace(/%../g, (escape) => escape.toLowerCase())
const asForm = (value) => new URLSearchParams({ v: value }).toString().slice(2)

const FORMATS = [
  between('https://a.example/%7e?x=a+b&v=', '&y=%2f', lowerCased, (text) => new URL(text).searchParams.get('v')),
  between('/next?v=', '&flag#top', escaped, (text) => new URL(text, 'https://a.example').searchParams.get('v')),
  between('https://a.example/#/route?v=', '&z=', escaped, (text) => new URLSearchParams(text.split('?')[1]).get('v')),
  between('first=%7E&v=', '&last=1', asForm, (text) => new URLSearchParams(text).get('v')),
  between('{ "n" : 1.50,\n  "v":  ', ', "s": "\\u00e9\\/" }', JSON.stringify, (text) => JSON.parse(text).v),
  {
    write: (value) => jwt({ sub: 'Zoë', v: value }),
    read(text) {
      const [header, payload, signature] = text.split('.')
      const { sub, v } = JSON.parse(Buffer.from(payload, 'base64url'))
      expect([header, sub, signature]).toEqual([jwt({}).split('.')[0], 'Zoë', 'c2lnbmF0dXJl'])
      return v
    },
  },
]

const packed = (write, pack, unpack) => ({
  write: (text) => write(pack(text)),
  read: (text) => String(unpack(Buffer.from(text, 'base64'))),
})
const same = (text) => text

const ENCODINGS = [
  { write: same, read: same },
  { write: escaped, read: decodeURIComponent },
  packed(base64, same, same),
  packed(base64url, same, same),
  packed(base64url, zlib.gzipSync, zlib.gunzipSync),
  packed(base64, zlib.deflateSync, zlib.inflateSync),
  packed(base64, zlib.deflateRawSync, zlib.inflateRawSync),
]

const layer = fc.tuple(fc.constantFrom(...ENCODINGS), fc.constantFrom(...FORMATS))
const stacks = fc.array(layer, { minLength: 1, maxLength: 5 }).map((layers) => [FORMATS[0], ...layers.flat()])

test('the innermost value of any stack of layers is found, and can be set with every sibling unchanged', () => {
  fc.assert(
    fc.property(stacks, newValue, (stack, value) => {
      const text = stack.reduceRight((inner, { write }) => write(inner), 'old é!')
      expect(flattened(inspect(text).tree).filter((node) => node.value === 'old é!')).toHaveLength(1)

      const names = stack.filter((step) => FORMATS.includes(step)).map(() => 'v')
      expect(set(text, names, 'old é!')).toBe(text)
      expect(stack.reduce((outer, { read }) => read(outer), set(text, names, value))).toBe(value)
    }),
    { numRuns: Number(process.env.FC_RUNS ?? 300) },
  )
})

test('random tokens stay leaves', () => {
  const bytes = fc.nat().chain((seed) => fc.integer({ min: 6, max: 64 }).map((length) => noise(seed, length)))
  fc.assert(
    fc.property(bytes, fc.constantFrom('hex', 'base64', 'base64url'), (token, spelling) => {
      const [param] = inspect(`?id=${escaped(token.toString(spelling))}`).tree.at(-1).children
      expect(param.children).toBeUndefined()
    }),
    { numRuns: 5000 },
  )
})

function noise(seed, length) {
  return createHash('sha512').update(String(seed)).digest().subarray(0, length)
}

test('the quick look at raw deflate lets through whatever text zlib compresses, at any level', () => {
  const texts = fc.tuple(
    fc.constantFrom('{"', '<?xml ', '\ufeff<', 'a'.repeat(6), 'ab'.repeat(30), 'a'.repeat(300), '台北', 'aé', '🚀'),
    fc.oneof(fc.lorem({ maxCount: 300 }), fc.string()),
  )
  fc.assert(
    fc.property(texts, fc.nat(9), (pieces, level) => {
      expect(startsAsDeflatedText(zlib.deflateRawSync(pieces.join(''), { level }).toString('latin1'))).toBe(true)
    }),
  )
})
