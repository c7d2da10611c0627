import type { CharacterRow } from '../encoding/characters.ts'
import type { Charset } from '../encoding/charset.ts'
import { unescapeBytes } from '../encoding/percent-decode.ts'
import { EscapeStep } from '../encoding/step.ts'
import { escapeAt, type Syntax } from '../encoding/syntax.ts'
import { attempt } from '../text/error.ts'
import type { Marked } from './convert.ts'
import type { Profile } from './profile.ts'

/** A marked text as the step that a byte table lists, with its unreadable bytes as bytes. */
export function markedStep({ text, marks }: Marked, charset?: Charset): EscapeStep {
  const syntax: Syntax = {
    decode(typed, _charset, escapes) {
      for (const { from, to, fault } of marks)
        if (fault === 'unreadable') escapes?.push(escapeAt(from, to, from, to - from, fault))
      return typed
    },
    encode: String,
    bytesOf: unescapeBytes,
  }
  return new EscapeStep(text, syntax, charset)
}

/** How a profile writes one row; empty where the charset cannot hold it. */
export function spellingOf({ kind, text }: CharacterRow, profile: Profile, charset?: Charset): string {
  const spelled = kind === 'unreadable' ? text : attempt(() => profile.encode(text, charset))
  return typeof spelled === 'string' ? spelled : ''
}
