import fc from 'fast-check'
import { expect, test } from 'vitest'
import { browserVerdict } from '../../shared/compare/compare.ts'
import { repairedRequest } from '../../shared/compare/redirect.ts'
import { compare, matchRedirect } from '../../shared/index.ts'
import { awkwardText } from '../support/arbitraries.ts'
import { request } from '../support/oauth-examples.ts'
import { base64url, escaped } from '../support/trees.ts'

const inJson = (json) => `/?s=${base64url(json)}`

test.each([
  ['/?a=1&b=2&c=3', '/?b=2&c=3&a=1', ['a order']],
  ['/?a=1&a=2', '/?a=2', ['a removed']],
  ['/?a=1&b=2', '/?b=2&a=3', ['a value', 'a order']],
  ['/?a', '/?a=', ['a value']],
  ['/?a%5B%5D=1', '/?a[]=1', ['a[] spelling']],
  ['/', '/?a=1#b=2', ['a added', 'b added']],
  [
    'HTTPS://Bücher.example/%7e',
    'https://xn--bcher-kva.example:443/~',
    ['scheme spelling', 'host spelling', 'path spelling', 'port added'],
  ],
  ['https://a.example/a/b', 'https://www.a.example/a%2Fb', ['host value', 'path value']],
  ['/?u=%2Fp%3Fid%3D7', '/?u=%2fp%3fid%3d7', ['u spelling']],
  ['/?u=%2Fp%3Fid%3D7', '/?u=%252Fp%253Fid%253D7', ['u value']],
  [`/r/${escaped('https://a.example/?id=1')}`, `/r/${escaped('https://a.example/?id=2')}`, ['id value']],
  [inJson('{"n":1,"o":{"k":"a"}}'), inJson('{"n":"1","o":{"k":"\\u0061"}}'), ['n value', 'k spelling']],
  [inJson('{"a":"bcd"}'), inJson('{ "a": "bcd" }'), ['s spelling']],
  ['/?a=1&&b', '/?a=1&b', ['query spelling']],
  ['/a\n', '/a', ['url spelling']],
])('%s against %s differs by %j', (a, b, right) => {
  expect(compare(a, b).map(({ name, change }) => `${name} ${change}`)).toEqual(right)
})

test('two texts have a difference exactly when they are not identical', () => {
  fc.assert(
    fc.property(awkwardText, awkwardText, awkwardText, (start, a, b) => {
      expect(compare(start + a, start + b).length > 0).toBe(a !== b)
      expect(compare(a, a)).toEqual([])
    }),
  )
})

test('says whether a browser takes two URLs for the same', () => {
  const verdicts = ['HTTPS://a.example:443/x/../b', 'https://a.example/b#c', 'https://a.example/%62', '/b']
  expect(verdicts.map((url) => browserVerdict('https://a.example/b', url))).toEqual([
    'same',
    'same-request',
    'different',
    'refused',
  ])
})

test.each([
  ['http://localhost:5/cb', 'http://localhost/cb', []],
  ['http://127.0.0.1:5/x', 'http://127.0.0.1/cb', ['path']],
  ['http://127.0.0.1/cb', 'http://127.0.0.1:5/cb', ['port']],
  ['https://shop.example', 'https://shop.example/', ['trailing-slash']],
  ['https://Shop.example/CB/', 'https://shop.example/cb', ['letter-case', 'trailing-slash']],
  ['https://shop.example/a%2fb', 'https://shop.example/a%2Fb', ['encoding']],
  ['https://bücher.example/', 'https://xn--bcher-kva.example/', ['encoding']],
  ['https://shop.example/cb ', 'https://shop.example/cb', ['invisible-character']],
  ['https://shop.example/cb#x', 'https://shop.example/cb', ['fragment']],
  ['app://cb', 'app:/cb', ['slashes']],
  ['https://a.shop.example/cb', 'https://*.shop.example/cb', ['wildcard']],
  [request({ redirect_uri: 'http://shop.example:8080/cb' }), 'https://shop.example/cb', ['scheme', 'port']],
])('%s against %s has the causes %j', (sent, entry, causes) => {
  expect(matchRedirect(sent, [entry])).toEqual({ match: causes.length === 0, nearest: entry, causes })
})

test('nothing matches but the identical text, loopback ports aside', () => {
  fc.assert(
    fc.property(awkwardText, awkwardText, awkwardText, (start, a, b) => {
      fc.pre(!(start + b).includes('localhost'))
      expect(matchRedirect(start + a, [start + b]).match).toBe(a === b)
    }),
  )
})

test('a slip is nearer than another host or path, and an empty list has no nearest', () => {
  const entries = ['https://shop.example/other', 'https://dev.shop.example/cb', 'http://shop.example/CB/']
  expect(matchRedirect('https://shop.example/cb', entries).nearest).toBe(entries[2])
  expect(matchRedirect('x', [])).toEqual({ match: false, nearest: null, causes: ['not-registered'] })
})

test('a request is repaired with no other byte changed', () => {
  expect(repairedRequest(request({ redirect_uri: 'http://shop.example/cb/' }), 'https://shop.example/cb')).toBe(
    request(),
  )
})
