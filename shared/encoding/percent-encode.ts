import { replacedAll } from '../text/replace.ts'
import { hexOf } from './bytes.ts'
import { UTF8, type ByteString, type Charset } from './charset.ts'

/** RFC 3986 section 2.3, beside letters and digits. */
export const UNRESERVED_MARKS = '-._~'
/** RFC 3986 section 2.2. */
export const GEN_DELIMS = ':/?#[]@'
export const SUB_DELIMS = "!$&'()*+,;="

/** ECMA-262: what `encodeURIComponent` and `encodeURI` leave alone, beside letters and digits. */
export const COMPONENT_MARKS = UNRESERVED_MARKS + "!'()*"
export const URI_MARKS = `${COMPONENT_MARKS}#$&+,/:;=?@`

export type PercentEncoder = (text: string, charset?: Charset) => string

const ESCAPED = Array.from({ length: 256 }, (_, byte) => `%${hexOf(byte)}`)
const ALPHANUMERIC = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'
const SPACE = 0x20

export function escapeBytes(bytes: ByteString): string {
  let typed = ''
  for (let at = 0; at < bytes.length; at++) typed += ESCAPED[bytes.charCodeAt(at)]
  return typed
}

/** Below this length a call to the native encoder costs more than the work. */
const NATIVE_FROM = 24

/** The native encoders throw on half a surrogate pair, which is too rare to look for first. */
function natively(native: (text: string) => string, text: string): string {
  try {
    return native(text)
  } catch {
    return native(text.toWellFormed())
  }
}

/** An encoder that escapes every byte but letters, digits and the `kept` marks, which are of `URI_MARKS`. */
export function percentEncoder(kept: string, space: '%20' | '+' = '%20'): PercentEncoder {
  const spellings: (string | undefined)[] = ESCAPED.with(SPACE, space)
  for (const character of ALPHANUMERIC + kept) spellings[character.charCodeAt(0)] = undefined

  /** Gives up at a code unit above `highest`. */
  function spell(units: string, highest: number): string | undefined {
    let typed = ''
    let copied = 0
    for (let at = 0; at < units.length; at++) {
      const unit = units.charCodeAt(at)
      if (unit > highest) return undefined
      if (spellings[unit] === undefined) continue
      typed += units.slice(copied, at) + spellings[unit]
      copied = at + 1
    }
    return typed + units.slice(copied)
  }

  // For UTF-8 the nearest native encoder does the work, and the few characters that it spells otherwise are mended.
  const native = kept === URI_MARKS ? encodeURI : encodeURIComponent
  const mends = [...` ${URI_MARKS}`]
    .map((mark) => ({ mark, found: native(mark), wanted: spell(mark, 0x7f)! }))
    .filter(({ found, wanted }) => found !== wanted)
  const needsMending = new RegExp(`[${mends.map(({ mark }) => `\\${mark}`).join('')}]`)

  return (text, charset) => {
    if (charset && charset !== UTF8) return spell(charset.encode(text), 0xff)!
    const ofAscii = text.length < NATIVE_FROM ? spell(text, 0x7f) : undefined
    if (ofAscii !== undefined) return ofAscii
    let typed = natively(native, text)
    if (mends.length === 0 || !needsMending.test(text)) return typed
    for (const { mark, found, wanted } of mends) if (text.includes(mark)) typed = replacedAll(typed, found, wanted)
    return typed
  }
}
