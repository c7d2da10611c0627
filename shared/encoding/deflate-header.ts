import type { ByteString } from './charset.ts'

const LITERALS_CHECKED = 4
/** RFC 1951 section 3.2.6: fixed codes below this are lengths, and from it on the literals 0 to 143. */
const FIRST_LITERAL_CODE = 0x30

/**
 * Whether bytes start as raw deflate of text does. The format has no signature, and a failed attempt to inflate costs a
 * hundred times this look, which every ID and token in a URL would otherwise pay.
 */
export function startsAsDeflatedText(bytes: ByteString): boolean {
  let at = 1
  const bit = () => (bytes.charCodeAt(at >> 3) >> (at++ & 7)) & 1
  // Section 3.1.1: numbers are packed from their lowest bit, and codes from their highest.
  const number = (length: number): number => (length === 0 ? 0 : bit() + 2 * number(length - 1))
  const code = (length: number): number => (length === 0 ? 0 : 2 * code(length - 1) + bit())

  const type = number(2)
  // Section 3.2.4: a stored block repeats its length inverted.
  if (type === 0) return (bytes.charCodeAt(1) ^ bytes.charCodeAt(3)) === 0xff
  if (type === 1) {
    for (let index = 0; index < LITERALS_CHECKED; index++) {
      const literal = code(8) - FIRST_LITERAL_CODE
      if (literal < 0 || literal > 0x7e) return index > 0 || literal >= 0x98
      if (literal < 0x20 && !'\t\n\r'.includes(String.fromCharCode(literal))) return false
    }
    return true
  }
  // Section 3.2.7: the lengths of the code that spells the other codes must use up all its bit patterns.
  at += 10
  let used = 0
  for (let count = number(4) + 4; count > 0; count--) used += (128 >> number(3)) & 127
  return type === 2 && used === 128
}
