import { memoized } from '../text/memo.ts'
import { decodeForm, decodePercent, unescapeBytes } from './percent-decode.ts'
import { percentEncoder, UNRESERVED_MARKS } from './percent-encode.ts'
import type { Syntax } from './syntax.ts'

const syntaxesKeeping = memoized((delimiters: string): Record<'plus' | 'space', Syntax> => {
  const encode = percentEncoder(UNRESERVED_MARKS + delimiters)
  return {
    plus: { decode: decodePercent, encode, bytesOf: unescapeBytes },
    space: { decode: decodeForm, encode, bytesOf: unescapeBytes },
  }
})

/**
 * Percent-encoding as a part of a URL has it. New text takes the one form that every decoder reads alike, with all but
 * the unreserved characters escaped; a part that holds others keeps its own `delimiters`.
 */
export function percentSyntax(plus: 'plus' | 'space', delimiters = ''): Syntax {
  return syntaxesKeeping(delimiters)[plus]
}

export function isPercentSyntax({ bytesOf }: Syntax): boolean {
  return bytesOf === unescapeBytes
}

export const PERCENT = percentSyntax('plus')
export const FORM = percentSyntax('space')
