import { describe, expect, test } from 'vitest'
import {
  compare,
  decode,
  encode,
  inspect,
  mask,
  matchRedirect,
  params,
  readQuery,
  set,
  split,
} from '../../shared/index.ts'
import { SERVERS } from '../../shared/url/servers/read-query.ts'
import { fixture } from '../support/data.ts'
import { flattened } from '../support/trees.ts'

const jobs = fixture('jobs.json')

const OPERATIONS = {
  inspect: (input) => ({ ...split(input), params: params(input) }),
  set: (input, { name, value }) => set(input, name, value),
  encode: (input, { profile, charset }) => encode(input, profile, { charset }),
  decode: (input, { profile, charset }) => decode(input, profile, { charset }),
}

test.each(fixture('reports.jsonl'))('$op, $kind: $why', ({ op, input, args, right }) => {
  const result = OPERATIONS[op](input, args)
  expect(result).toEqual(op === 'inspect' ? { ...result, ...right } : right)
})

test.each(fixture('examples.json'))(
  '$profile writes $text as $encoded and reads it back',
  ({ profile, text, encoded }) => {
    expect(encode(text, profile)).toBe(encoded)
    expect(decode(encoded, profile)).toBe(text)
  },
)

describe('recorded runtimes', () => {
  const encoders = fixture('encoders.json').cases
  test.each(Object.keys(encoders[0].results))('%s encodes as its runtime does', (profile) => {
    expect(encoders.map(({ input }) => encode(input, profile))).toEqual(encoders.map(({ results }) => results[profile]))
  })

  const DECODERS = {
    component: 'component',
    uri: 'uri',
    form: 'form',
    'js-escape': 'js-unescape',
    rfc3986: 'python-unquote',
    'python-quote': 'python-unquote',
    'python-quote-plus': 'python-unquote-plus',
    'php-urlencode': 'php-urldecode',
    'php-rawurlencode': 'php-rawurldecode',
    'java-urlencoder': 'java-urldecoder',
    'go-path': 'go-path',
    'go-query': 'go-query',
    'ruby-www-form': 'ruby-www-form',
  }
  test.each(Object.entries(DECODERS))('%s decodes well-formed text as %s does', (profile, recorded) => {
    const isWellFormed = ({ results }) => profile === 'js-escape' || typeof results.component === 'string'
    const cases = fixture('decoders.json').cases.filter(isWellFormed)
    expect(cases.length).toBeGreaterThan(25)
    expect(cases.map(({ input }) => decode(input, profile))).toEqual(cases.map(({ results }) => results[recorded]))
  })

  test.each(SERVERS)('%s reads queries as its runtime does', (server) => {
    const cases = fixture('queries.json').cases.filter(({ results }) => !/"hex/.test(JSON.stringify(results[server])))
    const plain = (value) => JSON.parse(JSON.stringify(value))
    expect(cases.map(({ input }) => [input, plain(readQuery(input, server))])).toEqual(
      cases.map(({ input, results }) => [input, results[server]]),
    )
  })
})

test.each(jobs.unwrap)('opens $input', ({ input, shows, leaves = [] }) => {
  const nodes = flattened(inspect(input).tree)
  const isShown = ([name, value]) =>
    nodes.some((node) => (name === null ? node.value?.includes(value) : node.name === name && node.value === value))
  expect(shows.filter((pair) => !isShown(pair))).toEqual([])
  expect(nodes.filter(({ name, children }) => leaves.includes(name) && !children)).toHaveLength(leaves.length)
})

test.each(jobs.set)('sets $names to $value', ({ input, names, value, right }) => {
  expect(set(input, names, value)).toBe(right)
})

test.each([...jobs.findings, ...jobs.oauth])('finds $code in $input', ({ input, code, fixed }) => {
  const finding = inspect(input).findings.find((found) => found.code === code)
  expect(finding).toMatchObject(fixed ? { fix: { result: fixed } } : { code })
})

test.each(jobs.quiet)('is quiet on %s', (input) => {
  expect(inspect(input).findings.filter(({ severity }) => severity !== 'note')).toEqual([])
})

test.each(jobs.redirect)('$sent against $registered has the causes $causes', ({ sent, registered, causes }) => {
  expect(matchRedirect(sent, registered)).toEqual({ match: causes.length === 0, nearest: registered.at(-1), causes })
})

test.each(jobs.compare)('compares to $right', ({ a, b, right }) => {
  expect(compare(a, b).map(({ name, change }) => [name, change])).toEqual(right)
})

test.each(jobs.mask)('masks $input', ({ input, hides, keeps }) => {
  const masked = mask(input)
  const seen = [masked, ...flattened(inspect(masked).tree).map(({ value }) => value)].join('\n')
  expect(hides.filter((secret) => seen.includes(secret))).toEqual([])
  expect(keeps.filter((kept) => !masked.includes(kept))).toEqual([])
})
