import { UTF8 } from '../../encoding/charset.ts'
import { decodeForm, unescapeBytes } from '../../encoding/percent-decode.ts'
import { FORM } from '../../encoding/percent.ts'
import { replacedAll } from '../../text/replace.ts'
import { eachEntry } from '../entries.ts'

export type Pair = [name: string, value: string]

/** The pairs of a query as typed. A bare name has an empty value. */
export function typedPairs(query: string): Pair[] {
  const pairs: Pair[] = []
  eachEntry(query, { from: 0, to: query.length, separator: '&', syntax: FORM, lead: '' }, (from, nameTo, to) => {
    pairs.push([query.slice(from, nameTo), query.slice(nameTo + 1, to)])
  })
  return pairs
}

/** Decodes as the parsers do that replace unreadable bytes with U+FFFD. */
export function decodeReplacing(typed: string): string {
  const decoded = decodeForm(typed)
  if (!decoded.includes('%') && decoded.isWellFormed()) return decoded
  return UTF8.decodeLossy(unescapeBytes(UTF8.encode(replacedAll(typed, '+', ' '))))
}

/** `Object.fromEntries` makes own properties, so a name such as `__proto__` is data. */
export function grouped(pairs: readonly Pair[]): Record<string, string[]> {
  const groups = new Map<string, string[]>()
  for (const [name, value] of pairs) {
    const values = groups.get(name)
    if (values) values.push(value)
    else groups.set(name, [value])
  }
  return Object.fromEntries(groups)
}
