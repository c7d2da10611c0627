import { headOf } from './span.ts'

/**
 * Characters that take no room, look like a space, or steer the text around them: controls, format and bidirectional
 * characters, lone surrogates, separators other than the plain space, fillers, and the blank Braille pattern.
 */
export const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu

/** A word that reads from right to left. Shown isolated, it cannot swap the parts on either side of it. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]+/gu

const ABBREVIATIONS: Readonly<Record<number, string>> = {
  0x00: 'NUL',
  0x09: 'TAB',
  0x0a: 'LF',
  0x0d: 'CR',
  0x1b: 'ESC',
  0x7f: 'DEL',
  0xa0: 'NBSP',
  0xad: 'SHY',
  0x200b: 'ZWSP',
  0x200c: 'ZWNJ',
  0x200d: 'ZWJ',
  0x200e: 'LRM',
  0x200f: 'RLM',
  0x202a: 'LRE',
  0x202b: 'RLE',
  0x202c: 'PDF',
  0x202d: 'LRO',
  0x202e: 'RLO',
  0x2066: 'LRI',
  0x2067: 'RLI',
  0x2068: 'FSI',
  0x2069: 'PDI',
  0xfe0f: 'VS16',
  0xfeff: 'BOM',
}

export function codePointLabel(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
}

/** What is shown in place of an invisible character. */
export function invisibleLabel(character: string): string {
  return ABBREVIATIONS[character.codePointAt(0)!] ?? codePointLabel(character)
}

const LONGEST_QUOTE = 60

/** The start of a user's text, fit to stand in a message. */
export function excerpt(text: string): string {
  return printable(headOf(text, LONGEST_QUOTE)) + (text.length > LONGEST_QUOTE ? '…' : '')
}

/** Text that a terminal or a message can hold without obeying it. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (character) => `‹${invisibleLabel(character)}›`)
}
