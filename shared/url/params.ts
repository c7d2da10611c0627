import { FORM, PERCENT } from '../encoding/percent.ts'
import { sliceOf } from '../text/span.ts'
import { eachEntry, type EntryList } from './entries.ts'
import { locate, schemeOf, type Layout } from './layout.ts'
import { isPaddedBase64 } from './opening.ts'
import { plusIsSpace } from './schemes.ts'

const ESCAPE = /[%+]/g
const INTENT_START = 'Intent;'
const INTENT_END = ';end'
/** A route up to its `?`, or a first name up to its `=`. JSON is neither. */
const FRAGMENT_OPENING = /^(?!\{"|%7b%22)(?:[/!][^?]*\?|[^?=]*\?|(?![/!])[^=]*=)/i

export function queryList(text: string, layout: Layout): EntryList {
  const { query, path, dialect } = layout
  const syntax = dialect === 'web' || plusIsSpace(schemeOf(text, layout)) ? FORM : PERCENT
  const lead = dialect === 'form' || layout.from === layout.to ? '' : '?'
  return { from: query?.from ?? path.to, to: query?.to ?? path.to, separator: '&', syntax, lead, absent: !query }
}

/** The parameters of `#access_token=…`, `#/route?x=1` and `#Intent;…;end`; a plain `#section` has none. */
export function fragmentList(text: string, layout: Layout): EntryList | undefined {
  const { fragment } = layout
  if (!fragment) return undefined
  const typed = sliceOf(text, fragment)
  if (typed.startsWith(INTENT_START) && typed.endsWith(INTENT_END)) {
    const to = fragment.to - INTENT_END.length
    return { from: Math.min(fragment.from + INTENT_START.length, to), to, separator: ';', syntax: PERCENT, lead: '' }
  }

  const [opening] = FRAGMENT_OPENING.exec(typed) ?? []
  if (!opening || isPaddedBase64(typed)) return undefined
  const afterRoute = opening.endsWith('?')
  const from = fragment.from + (afterRoute ? opening.length : 0)
  return { from, to: fragment.to, separator: '&', syntax: queryList(text, layout).syntax, lead: afterRoute ? '?' : '#' }
}

/** Where a fragment without parameters would take some: after a route, or as a new fragment. */
export function vacantFragmentList(text: string, layout: Layout): EntryList | undefined {
  const { fragment, to } = layout
  if (fragment && !/^[/!]/.test(sliceOf(text, fragment))) return undefined
  return { ...queryList(text, layout), from: to, to, lead: fragment ? '?' : '#', absent: true }
}

/** The query as decoded pairs, in order, with repeats kept. The value is `null` without an `=`. */
export function params(text: string): [name: string, value: string | null][] {
  const list = queryList(text, locate(text))
  const { decode } = list.syntax
  const pairs: [string, string | null][] = []
  // Most names and values need no decoding. One search finds the next that does.
  let nextEscape = -1
  const read = (from: number, to: number) => {
    if (nextEscape < from) {
      ESCAPE.lastIndex = from
      nextEscape = ESCAPE.test(text) ? ESCAPE.lastIndex - 1 : text.length
    }
    return nextEscape < to ? decode(text.slice(from, to)) : text.slice(from, to)
  }
  eachEntry(text, list, (from, nameTo, to) => {
    pairs.push([read(from, nameTo), nameTo < to ? read(nameTo + 1, to) : null])
  })
  return pairs
}
