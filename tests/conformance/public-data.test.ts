import { beforeEach, expect, test } from 'vitest'
import { inspect, params, set, split } from '../../shared/index.ts'
import { browserRefusal } from '../../shared/url/browser.ts'
import { hostForms } from '../../shared/url/host.ts'
import { hasData, NO_DATA, URL_LISTS, urlList, wptCases } from '../support/data.ts'

beforeEach(({ skip }) => skip(!hasData, NO_DATA))

const ATTRIBUTES = [
  'href',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
]

test('every case of urltestdata.json is read as the URL Standard reads it', () => {
  const cases = wptCases('urltestdata.json')
  expect(cases).toHaveLength(891)
  for (const row of cases) {
    const base = row.base ?? undefined
    const right = row.failure ? null : Object.fromEntries(ATTRIBUTES.map((name) => [name, row[name]]))
    expect(inspect(row.input, { base }).browser, row.input).toEqual(right)
    if (row.failure) expect(browserRefusal(row.input, base)).toBeTypeOf('string')
  }
})

test('every case of toascii.json gives its host', () => {
  const cases = wptCases('toascii.json')
  expect(cases).toHaveLength(87)
  for (const { input, output } of cases) expect(inspect(`https://${input}/x`).browser?.host ?? null, input).toBe(output)
})

test('the host that is shown is the one that the standard reaches', () => {
  const cases = wptCases('urltestdata.json').filter((row) => !row.base && /^(?:https?|wss?|ftp):$/.test(row.protocol))
  expect(cases.length).toBeGreaterThan(130)
  for (const { input, hostname, port } of cases) {
    const typed = split(input)
    const reached = hostForms(typed.host)?.ascii ?? inspect(`http://${typed.host}/`).browser?.hostname
    expect(reached, input).toBe(hostname)
    if (port) expect(Number(typed.port.replace(/\s/g, '')), input).toBe(Number(port))
  }
})

test.for(URL_LISTS)('changing any one value in %s alters no other byte', (list) => {
  let changed = 0
  for (const url of urlList(list)) {
    const pairs = params(url)
    if (pairs.length === 0) continue
    // The places are found here by plain searching, apart from the splitter.
    const start = url.indexOf('?') + 1
    const pieces = [...url.slice(start).split('#')[0].matchAll(/[^&]+/g)]
    for (const [position, [name, value]] of pairs.entries()) {
      const index = pairs.slice(0, position).filter(([other]) => other === name).length
      const { 0: piece, index: offset } = pieces[position]
      const before = url.slice(0, start + offset) + piece.split('=')[0]
      const after = url.slice(start + offset + piece.length)
      expect(set(url, name, '\x01&\x02', { index })).toBe(`${before}=%01%26%02${after}`)
      if (value !== null) expect(set(url, name, value, { index })).toBe(url)
      changed++
    }
  }
  expect(changed).toBeGreaterThan(500)
})

test.for(['web.txt', 'multilingual-links.txt'])(
  'under 1 in 100 undamaged URLs in %s get a warning or an error',
  (list) => {
    const urls = urlList(list).filter((url) => !/&amp;|[\\ ]/.test(url))
    const flagged = urls.filter((url) => inspect(url).findings.some(({ severity }) => severity !== 'note'))
    expect(flagged.length / urls.length).toBeLessThan(0.01)
  },
)
