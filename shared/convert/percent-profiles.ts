import { UTF8, type Charset } from '../encoding/charset.ts'
import { decodeForm, decodePercent } from '../encoding/percent-decode.ts'
import { escapeBytes, percentEncoder, type PercentEncoder } from '../encoding/percent-encode.ts'
import { escapeAt, patternSyntax, type Syntax } from '../encoding/syntax.ts'
import type { Piece, Profile } from './profile.ts'

type Codec = Omit<Profile, 'id' | 'calls'>

export function percentCodec(encode: PercentEncoder, decode: Syntax['decode']): Codec {
  const encodePieces = (pieces: readonly Piece[], charset?: Charset) =>
    pieces.map((piece) => (typeof piece === 'string' ? encode(piece, charset) : escapeBytes(piece.bytes))).join('')
  return { family: 'percent', encode, decode, encodePieces }
}

/** Writes a space as `%20` and leaves `+` a plus. */
export function percent(kept: string): Codec {
  return percentCodec(percentEncoder(kept), decodePercent)
}

/** Writes a space as `+` and reads it back so. */
export function form(kept: string): Codec {
  return percentCodec(percentEncoder(kept, '+'), decodeForm)
}

/** Decodes all but the characters that `isKept` picks, which stay escaped. */
export function decodeKeeping(isKept: (character: string) => boolean): Syntax['decode'] {
  return (typed, charset, escapes) => {
    const decoded = decodePercent(typed, charset)
    let text = ''
    let copied = 0
    decodePercent(typed, charset, {
      push({ from, to, typedFrom, typedTo, fault }) {
        const staysEscaped = !fault && isKept(decoded.slice(from, to))
        const length = staysEscaped ? typedTo - typedFrom : to - from
        escapes?.push(
          escapeAt(typedFrom, typedTo, text.length + from - copied, length, staysEscaped ? 'reserved' : fault),
        )
        if (!staysEscaped) return
        text += decoded.slice(copied, from) + typed.slice(typedFrom, typedTo)
        copied = to
      },
    })
    return text + decoded.slice(copied)
  }
}

const decodeAllButReserved = decodeKeeping((character) => /[#$&+,/:;=?@]/.test(character))

/** ECMA-262 `decodeURI`: an escaped delimiter would change the URL's structure, so it stays. */
export const decodeUri: Syntax['decode'] = (typed, charset, escapes) =>
  /%(?:2[346bcf]|3[abdf]|40)/i.test(typed)
    ? decodeAllButReserved(typed, charset, escapes)
    : decodePercent(typed, charset, escapes)

/** ECMA-262 B.2.1: code units, not bytes, so no charset applies. */
export const JS_ESCAPE = percentCodec(
  (text) => escape(text.toWellFormed()),
  patternSyntax(/%(?:u[\da-fA-F]{4}|[\da-fA-F]{2})?/g, (found) => (found === '%' ? undefined : unescape(found)), String)
    .decode,
)

/** Java escapes every byte of a character, where others leave an ASCII trail byte of a legacy charset alone. */
export function javaForm(kept: string): Codec {
  const encode = percentEncoder(kept, '+')
  const unsafe = new RegExp(`[^A-Za-z\\d ${kept.replace('-', '\\-')}]+`, 'g')
  const encodeWhole: PercentEncoder = (text, charset = UTF8) => {
    if (charset.name.startsWith('UTF')) return encode(text, charset)
    // On the whole text first, so that a refusal names the place in it.
    charset.encode(text)
    return text.replace(unsafe, (run) => escapeBytes(charset.encode(run))).replaceAll(' ', '+')
  }
  return percentCodec(encodeWhole, decodeForm)
}
