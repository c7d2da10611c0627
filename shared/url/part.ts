import type { Charset } from '../encoding/charset.ts'
import type { Syntax } from '../encoding/syntax.ts'
import type { t } from '../messages/index.ts'
import type { Span } from '../text/span.ts'
import type { Splice } from '../text/splice.ts'
import { eachEntry, type Entry, type EntryList } from './entries.ts'
import { placeValue } from './entry-edits.ts'

/** Kinds whose name is written in the text. All others are named after their kind. */
export const NAMED_KINDS = ['param', 'member', 'element', 'attribute'] as const

type PartKind = (typeof NAMED_KINDS)[number] | keyof typeof t.parts

/** A named span of one text. The span is that of the value. */
export interface Part extends Span {
  readonly kind: PartKind
  /** Decoded already. A parameter has an `entry` in its place. */
  readonly name?: string
  readonly entry?: Entry
  readonly syntax: Syntax
  /** Absent is not empty: the span is then the place where the value would be written. */
  readonly absent?: boolean
  /** Completes and checks splices on the value, in offsets of the whole text: adds a missing delimiter, or refuses. */
  place?(splices: Splice[]): Splice[]
  /** Its fixed sub-parts. Readers may stop once they have more than `most`. */
  children?(most: number): Part[]
  /** Its entries, which follow the fixed sub-parts. */
  readonly list?: EntryList
  /** Whether the value may hold a further layer. */
  readonly opaque?: boolean
  /** What the format says the value is, as a chain of unwrappers; and the charset of the bytes found there. */
  readonly holds?: readonly string[]
  readonly contentCharset?: Charset
  /** Whether a path of names looks into it without naming it, as into a query. */
  readonly transparent?: boolean
  /** Whether its children count as one layer deeper, as in nested JSON. */
  readonly nests?: boolean
}

/** A class, since a query can have a hundred thousand of these and they share all but their offsets. */
export class ParamPart implements Part {
  readonly from: number

  constructor(
    private readonly text: string,
    private readonly within: EntryList,
    private readonly nameFrom: number,
    private readonly nameTo: number,
    readonly to: number,
  ) {
    // A bare name has the empty span after it.
    this.from = Math.min(nameTo + 1, to)
  }

  get kind(): 'param' {
    return 'param'
  }

  get opaque(): true {
    return true
  }

  get entry(): Entry {
    return { from: this.nameFrom, nameTo: this.nameTo, to: this.to }
  }

  get syntax(): Syntax {
    return this.within.syntax
  }

  get absent(): boolean {
    return this.nameTo === this.to
  }

  place(splices: Splice[]): Splice[] {
    return placeValue(this.text, this.within, this.entry, splices)
  }
}

export function paramParts(text: string, list: EntryList, most: number): Part[] {
  const parts: Part[] = []
  eachEntry(text, list, (from, nameTo, to) => parts.push(new ParamPart(text, list, from, nameTo, to)) <= most)
  return parts
}
