import { base64Fault, decodeBase64, encodeBase64, STANDARD, type Base64Style } from '../encoding/base64.ts'
import { readBytes } from '../encoding/bytes.ts'
import { UTF8, type Charset } from '../encoding/charset.ts'
import { decodePercent } from '../encoding/percent-decode.ts'
import { escapeAt, type Syntax } from '../encoding/syntax.ts'
import { replacedAll } from '../text/replace.ts'
import type { Piece, Profile } from './profile.ts'

/** Base64 as people bring it: in either alphabet, wrapped, with `%3D` for `=`, or with `+` turned into a space. */
function standardized(typed: string): string {
  const unwrapped = decodePercent(typed.trim()).replace(/[\t\r\n]+/g, '')
  const digits = replacedAll(replacedAll(unwrapped, '-', '+'), '_', '/')
  const unspaced = replacedAll(digits, ' ', '')
  return unspaced.length % 4 === 0 && digits.length % 4 !== 0 ? unspaced : replacedAll(digits, ' ', '+')
}

/** Text that is no Base64 stays as typed, with the first character that shows it marked. */
const decode: Syntax['decode'] = (typed, charset, escapes) => {
  const bytes = decodeBase64(standardized(typed), STANDARD.marks)
  if (bytes !== undefined) return readBytes(bytes, charset, escapes)
  const trimmed = typed.trimEnd()
  const foreign = base64Fault(trimmed.replace(/[\s_-]/g, 'A'), STANDARD.marks)
  const { from, to } = foreign ?? { from: trimmed.length - 1, to: trimmed.length }
  escapes?.push(escapeAt(from, to, from, to - from, 'malformed'))
  return typed
}

export function base64(style: Base64Style): Omit<Profile, 'id' | 'calls'> {
  const encodePieces = (pieces: readonly Piece[], charset: Charset = UTF8) =>
    encodeBase64(
      pieces.map((piece) => (typeof piece === 'string' ? charset.encode(piece) : piece.bytes)).join(''),
      style,
    )
  return { family: 'base64', decode, encode: (text, charset) => encodePieces([text], charset), encodePieces }
}
