import type { ByteString, Charset } from '../encoding/charset.ts'
import type { Syntax } from '../encoding/syntax.ts'
import type { t } from '../messages/index.ts'

export type ProfileId = keyof typeof t.profiles

/** Text, or bytes that no charset could read and that must go out as they came in. */
export type Piece = string | { readonly bytes: ByteString }

/** One encoder of the world with its decoder. */
export interface Profile extends Syntax {
  readonly id: ProfileId
  readonly family: 'percent' | 'base64' | 'iri'
  /** What to write in that language. */
  readonly calls: { readonly encode: string; readonly decode: string }
  encodePieces(pieces: readonly Piece[], charset?: Charset): string
}
