import type { Span } from '../text/span.ts'
import type { ByteString, Charset } from './charset.ts'

/** `reserved` is an escape that `decodeURI` keeps on purpose. */
export type Fault = 'malformed' | 'unreadable' | 'reserved'

/**
 * A stretch of decoded text (`from`, `to`) and the stretch that spells it. Between escapes, each code unit stands for
 * one code unit. An escape with a fault was left undecoded.
 */
export interface Escape extends Span {
  readonly typedFrom: number
  readonly typedTo: number
  readonly fault: Fault | undefined
}

/** A way of spelling text character by character, such as percent-encoding or a JSON string. */
export interface Syntax {
  /** Never throws. Lists its escapes, in order, only when given an array for them. */
  decode(typed: string, charset?: Charset, escapes?: Escape[]): string
  encode(text: string, charset?: Charset): string
  /** The bytes that an escape spells, in a syntax that spells bytes. */
  bytesOf?(escape: string): ByteString
}

export function escapeAt(typedFrom: number, typedTo: number, from: number, length: number, fault?: Fault): Escape {
  return { typedFrom, typedTo, from, to: from + length, fault }
}

export const VERBATIM: Syntax = { decode: (typed) => typed, encode: (text) => text }

/** A syntax whose escapes one global pattern finds. `read` gives `undefined` for a malformed one. */
export function patternSyntax(
  pattern: RegExp,
  read: (escape: string) => string | undefined,
  encode: (text: string) => string,
): Syntax {
  return {
    encode,
    decode(typed, _charset, escapes) {
      let text = ''
      let at = 0
      for (const { 0: escape, index } of typed.matchAll(pattern)) {
        text += typed.slice(at, index)
        at = index + escape.length
        const decoded = read(escape)
        const shown = decoded ?? escape
        escapes?.push(escapeAt(index, at, text.length, shown.length, decoded === undefined ? 'malformed' : undefined))
        text += shown
      }
      return text + typed.slice(at)
    },
  }
}
