import { eachCharacter } from './bytes.ts'
import { UTF8, type ByteString, type Charset } from './charset.ts'
import { escapeAt, type Escape } from './syntax.ts'

const PERCENT = 0x25
const ESCAPE_LENGTH = 3
/** Below this length a call to the native decoder, and above all its exception, costs more than the work. */
const NATIVE_FROM = 48

const HEX_VALUE = Int8Array.from({ length: 128 }, (_, code) => {
  const value = parseInt(String.fromCharCode(code), 16)
  return Number.isNaN(value) ? -1 : value
})

/** The byte that a `%XX` at this offset stands for, or a negative number. */
function escapedByte(typed: string, at: number): number {
  if (at + ESCAPE_LENGTH > typed.length || typed.charCodeAt(at) !== PERCENT) return -1
  const high = typed.charCodeAt(at + 1)
  const low = typed.charCodeAt(at + 2)
  return (high | low) > 0x7f ? -1 : (HEX_VALUE[high]! << 4) | HEX_VALUE[low]!
}

/** Each `%XX` as the byte that it stands for, in no charset. */
export function unescapeBytes(typed: ByteString): ByteString {
  return typed.replace(/%[\da-f]{2}/gi, (escape) => String.fromCharCode(escapedByte(escape, 0)))
}

/** How many bytes a UTF-8 character with this first byte has; 0 if none starts so. */
function utf8Length(lead: number): number {
  return lead < 0x80 ? 1 : lead < 0xc2 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : lead < 0xf5 ? 4 : 0
}

const LEAST_CODE_POINT = [0, 0, 0x80, 0x800, 0x10000]

/** RFC 3629 section 3: no overlong form, no surrogate, nothing above U+10FFFF. Otherwise -1. */
function escapedCodePoint(typed: string, at: number, lead: number, length: number): number {
  if (length < 2) return length === 1 ? lead : -1
  let codePoint = lead & (0x7f >> length)
  for (let index = 1; index < length; index++) {
    const byte = escapedByte(typed, at + index * ESCAPE_LENGTH)
    if (byte < 0x80 || byte > 0xbf) return -1
    codePoint = (codePoint << 6) | (byte & 0x3f)
  }
  const isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff
  return codePoint < LEAST_CODE_POINT[length]! || codePoint > 0x10ffff || isSurrogate ? -1 : codePoint
}

function decodeUtf8(typed: string, first: number, escapes: Escape[] | undefined): string {
  let text = ''
  let copied = 0
  for (let at = first; at !== -1;) {
    const lead = escapedByte(typed, at)
    const length = lead < 0 ? 0 : utf8Length(lead)
    const codePoint = escapedCodePoint(typed, at, lead, length)
    let end: number
    if (codePoint < 0) {
      end = at + (lead < 0 ? 1 : ESCAPE_LENGTH)
      escapes?.push(escapeAt(at, end, text.length + at - copied, end - at, lead < 0 ? 'malformed' : 'unreadable'))
    } else {
      end = at + length * ESCAPE_LENGTH
      if (copied < at) text += typed.slice(copied, at)
      escapes?.push(escapeAt(at, end, text.length, codePoint > 0xffff ? 2 : 1))
      text += codePoint > 0xffff ? String.fromCodePoint(codePoint) : String.fromCharCode(codePoint)
      copied = end
    }
    at = end < typed.length && typed.charCodeAt(end) === PERCENT ? end : typed.indexOf('%', end)
  }
  return text + typed.slice(copied)
}

/** Browsers leave ASCII trail bytes unescaped (`%83e`), so literal and escaped bytes are read as one run. */
function decodeLegacy(typed: string, charset: Charset, escapes: Escape[] | undefined): string {
  let text = ''
  for (let at = 0; at < typed.length; at++) {
    let bytes = ''
    const offsets = [at]
    while (at < typed.length) {
      const escaped = escapedByte(typed, at)
      const byte = escaped < 0 ? typed.charCodeAt(at) : escaped
      if (escaped < 0 && (byte === PERCENT || byte > 0x7f)) break
      bytes += String.fromCharCode(byte)
      offsets.push((at += escaped < 0 ? 1 : ESCAPE_LENGTH))
    }
    eachCharacter(bytes, charset, (first, last, character) => {
      const from = offsets[first]!
      const to = offsets[last]!
      const shown = character ?? typed.slice(from, to)
      if (character === null || to - from !== 1) {
        escapes?.push(escapeAt(from, to, text.length, shown.length, character === null ? 'unreadable' : undefined))
      }
      text += shown
    })
    if (typed[at] === '%') escapes?.push(escapeAt(at, at + 1, text.length, 1, 'malformed'))
    text += typed.charAt(at)
  }
  return text
}

/** Decodes every `%XX` that the charset can read, and leaves the rest as typed. */
export function decodePercent(typed: string, charset?: Charset, escapes?: Escape[]): string {
  if (charset && charset !== UTF8) return decodeLegacy(typed, charset, escapes)
  const first = typed.indexOf('%')
  if (first === -1) return typed
  if (!escapes && typed.length >= NATIVE_FROM) {
    try {
      return decodeURIComponent(typed)
    } catch {
      // The native decoder is all or nothing; ours keeps what can be read.
    }
  }
  return decodeUtf8(typed, first, escapes)
}

/** As `decodePercent`, with `+` as a space (URL Standard 5.1). */
export function decodeForm(typed: string, charset?: Charset, escapes?: Escape[]): string {
  return decodePercent(typed.includes('+') ? typed.replaceAll('+', ' ') : typed, charset, escapes)
}
