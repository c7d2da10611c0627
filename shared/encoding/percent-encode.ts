import { hexOf } from './bytes.ts'
import { UTF8, type ByteString, type Charset } from './charset.ts'

/** RFC 3986 section 2.3, beside letters and digits. */
export const UNRESERVED_MARKS = '-._~'
/** RFC 3986 section 2.2. */
export const GEN_DELIMS = ':/?#[]@'
export const SUB_DELIMS = "!$&'()*+,;="

/** ECMA-262: what `encodeURIComponent` and `encodeURI` leave alone, beside letters and digits. */
export const COMPONENT_MARKS = `${UNRESERVED_MARKS}!'()*`
export const URI_MARKS = `${COMPONENT_MARKS}#$&+,/:;=?@`

export type PercentEncoder = (text: string, charset?: Charset) => string

export function escapeBytes(bytes: ByteString): string {
  let typed = ''
  for (let at = 0; at < bytes.length; at++) typed += `%${hexOf(bytes.charCodeAt(at))}`
  return typed
}

/** An encoder that escapes every byte but letters, digits and the `kept` marks, which are of `URI_MARKS`. */
export function percentEncoder(kept: string, space: '%20' | '+' = '%20'): PercentEncoder {
  const spellings = Array.from({ length: 256 }, (_, byte) => {
    const character = String.fromCharCode(byte)
    if (character === ' ') return space
    return /[A-Za-z0-9]/.test(character) || kept.includes(character) ? character : escapeBytes(character)
  })

  // For UTF-8 the nearest native encoder does the work, and the few characters that it spells otherwise are mended.
  const native = kept === URI_MARKS ? encodeURI : encodeURIComponent
  const mends = [...` ${URI_MARKS}`]
    .map((mark) => ({ mark, found: native(mark), wanted: spellings[mark.charCodeAt(0)]! }))
    .filter(({ found, wanted }) => found !== wanted)
  const needsMending = new RegExp(`[${mends.map(({ mark }) => `\\${mark}`).join('')}]`)

  function encodeBytes(bytes: ByteString): string {
    let typed = ''
    for (let at = 0; at < bytes.length; at++) typed += spellings[bytes.charCodeAt(at)]
    return typed
  }

  return (text, charset) => {
    if (charset && charset !== UTF8) return encodeBytes(charset.encode(text))
    let typed = native(text.toWellFormed())
    if (mends.length === 0 || !needsMending.test(text)) return typed
    for (const { mark, found, wanted } of mends) if (text.includes(mark)) typed = typed.replaceAll(found, wanted)
    return typed
  }
}
