import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fixAll } from '../../shared/checks/fix-all.ts'
import { inspect } from '../../shared/index.ts'
import { awkwardText } from '../support/arbitraries.ts'
import { base64url, escaped } from '../support/trees.ts'

const FLAWS = [
  'a=5%',
  'b=x y',
  'c=%u20AC',
  'to=a+b@c.example',
  'd=a%2520b',
  'e=1&amp;f=2',
  'g=%E2%80%8B',
  'utm_id=1',
  'h=Ã©',
  'i=<',
]
const HOLDERS = [
  (url) => url,
  (url) => `https://a.example/?k=%7e&u=${escaped(url)}`,
  (url) => `https://a.example/?k=%7e&s=${base64url(`{"u": ${JSON.stringify(url)}}`)}`,
]

test('a fix removes its finding at any depth, adds no other, and leaves what stands around it', () => {
  const flaws = fc.shuffledSubarray(FLAWS, { minLength: 1 })
  fc.assert(
    fc.property(flaws, fc.constantFrom(...HOLDERS), (chosen, hold) => {
      const text = hold(`https://a.example/?k=%7e&${chosen.join('&')}&z=1`)
      const codes = inspect(text).findings.map(({ code }) => code)
      expect(codes).toHaveLength(chosen.length)
      for (const { code, fix } of inspect(text).findings) {
        const left = inspect(fix.result).findings.map((finding) => finding.code)
        expect(left).toEqual(codes.filter((other) => other !== code))
        expect(fix.result.startsWith('https://a.example/?k=%7e&')).toBe(true)
      }
    }),
    { numRuns: 150 },
  )
})

test('on any text, findings lie within it, and fixing all comes to an end', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      for (const { from, to, fix } of inspect(text).findings) {
        expect(0 <= from && from <= to && to <= text.length).toBe(true)
        expect(fix?.result).not.toBe(text)
      }
      expect(fixAll(text, undefined, 0).applied.length).toBeLessThan(30)
    }),
  )
})
