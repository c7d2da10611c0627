import { createScanner, format, applyEdits } from 'jsonc-parser'
import { patternSyntax, VERBATIM } from '../../encoding/syntax.ts'
import { refusal } from '../../text/error.ts'
import { shifted, sliceOf, type Span } from '../../text/span.ts'
import { applySplices, type Splice } from '../../text/splice.ts'
import type { Part } from '../../url/part.ts'
import type { Unwrapper } from '../unwrapper.ts'

/** RFC 8259 section 7. A surrogate pair is one escape, so that no edit can part it. */
const STRING = patternSyntax(
  /\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u[\da-fA-F]{4}|\\["\\/bfnrt]/g,
  (escape) => JSON.parse(`"${escape}"`) as string,
  (text) => JSON.stringify(text).slice(1, -1),
)

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

/** A number, `true`, `false` or `null` that is edited into other text becomes a string. A container must stay JSON. */
function placeUnquoted(text: string, span: Span, splices: Splice[]): Splice[] {
  const inValue = splices.map((splice) => shifted(splice, -span.from))
  const edited = applySplices(sliceOf(text, span), inValue)
  if (!/^["\s]|\s$/.test(edited) && isJson(edited)) return splices
  if ('{['.includes(text[span.from]!)) throw refusal('not-json')
  return [{ ...span, insert: JSON.stringify(edited) }]
}

function member(text: string, name: string, span: Span): Part {
  const first = text[span.from]
  if (first === '"') return { from: span.from + 1, to: span.to - 1, kind: 'member', name, syntax: STRING, opaque: true }
  const place = (splices: Splice[]) => placeUnquoted(text, span, splices)
  const children = first === '{' || first === '[' ? (most: number) => members(text, span.from, most) : undefined
  return { from: span.from, to: span.to, kind: 'member', name, syntax: VERBATIM, place, children, nests: true }
}

/** One level of valid JSON. Deeper ones are only counted past, so that no nesting can overflow the stack. */
function members(text: string, from: number, most: number): Part[] {
  const scanner = createScanner(text, true)
  const next = () => {
    scanner.scan()
    return text.charAt(scanner.getTokenOffset())
  }
  scanner.setPosition(from)
  const isObject = next() === '{'
  const parts: Part[] = []
  for (let token = next(); !'}]'.includes(token) && parts.length <= most; token = next() === ',' ? next() : '') {
    const name = isObject ? scanner.getTokenValue() : String(parts.length)
    if (isObject) {
      next()
      token = next()
    }
    const start = scanner.getTokenOffset()
    for (let depth = '{['.includes(token) ? 1 : 0; depth > 0;) {
      token = next()
      depth += '}]'.includes(token) ? -1 : '{['.includes(token) ? 1 : 0
    }
    parts.push(member(text, name, { from: start, to: scanner.getPosition() }))
  }
  return parts
}

export function indentJson(text: string): string {
  return applyEdits(text, format(text, undefined, { insertSpaces: true, tabSize: 2, eol: '\n' }))
}

export const json: Unwrapper = {
  id: 'json',
  open({ text }, { forced }) {
    const opening = forced ? /^\s*[{[]/ : /^\s*(?:\{\s*"|\[\s*[^\]\s])/
    return opening.test(text) && isJson(text) ? { parts: (most) => members(text, 0, most) } : undefined
  },
}
