import { memoized } from '../text/memo.ts'
import { UTF8, type ByteString, type Charset } from './charset.ts'
import { escapeAt, type EscapeSink, type Syntax } from './syntax.ts'

const REPLACEMENT = '\ufffd'
const LONGEST_CHARACTER = 4
/** Encoding Standard 12.2.1: the sequences that choose a character set in ISO-2022-JP. */
const SHIFTS = ['\x1b(B', '\x1b(J', '\x1b(I', '\x1b$@', '\x1b$B']
const SHIFT_LENGTH = 3

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).toUpperCase().padStart(2, '0'))

export function hexOf(byte: number): string {
  return HEX[byte]!
}

/** The character that these bytes are as a whole, or `null`. */
const characterReader = memoized((charset: Charset) => {
  const spelledReplacement = /^(UTF|gb18030)/.test(charset.name) ? charset.encode(REPLACEMENT) : undefined
  return memoized((bytes: ByteString) => {
    const text = charset.decodeLossy(bytes)
    return text.includes(REPLACEMENT) && bytes !== spelledReplacement ? null : text
  }, 100_000)
})

/** Visits each character with the offsets of its bytes; a byte that the charset cannot read has no text. */
export function eachCharacter(
  bytes: ByteString,
  charset: Charset,
  visit: (from: number, to: number, text: string | null) => void,
): void {
  const read = characterReader(charset)
  const shifts = charset.name === 'ISO-2022-JP'
  const unit = charset.name.startsWith('UTF-16') ? 2 : 1
  let shift = ''
  let shiftEnd = -1
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    if (shifts && SHIFTS.includes(bytes.slice(from, from + SHIFT_LENGTH))) {
      // The standard makes two in a row an error, as they could hide text from a filter.
      if (shiftEnd === from) {
        visit(from, (to = from + 1), null)
        continue
      }
      shiftEnd = from + SHIFT_LENGTH
      shift = bytes.slice(from, (to = from + SHIFT_LENGTH))
      visit(from, to, '')
      continue
    }
    const furthest = Math.min(from + LONGEST_CHARACTER, bytes.length)
    let text: string | null = null
    while (text === null && to < furthest) text = read(shift + bytes.slice(from, ++to))
    if (text !== null) visit(from, to, text)
    else for (to = from; to < Math.min(from + unit, bytes.length); to++) visit(to, to + 1, null)
  }
}

/** Bytes as text. One that the charset cannot read is shown as `%XX` and marked. */
export function readBytes(bytes: ByteString, charset: Charset = UTF8, escapes?: EscapeSink): string {
  const whole = charset.decodeLossy(bytes)
  if (!whole.includes(REPLACEMENT) && (!escapes || whole.length === bytes.length)) return whole

  let text = ''
  eachCharacter(bytes, charset, (from, to, character) => {
    const shown = character ?? `%${hexOf(bytes.charCodeAt(from))}`
    if (shown.length !== 1 || to - from !== 1) {
      escapes?.push(escapeAt(from, to, text.length, shown.length, character === null ? 'unreadable' : undefined))
    }
    text += shown
  })
  return text
}

export const BYTES: Syntax = {
  decode: readBytes,
  encode: (text, charset = UTF8) => charset.encode(text),
  bytesOf: String,
}
