import { refusal } from '../text/error.ts'
import { cutsSurrogatePair, firstPassing, type Span } from '../text/span.ts'
import { applySplices, type Splice } from '../text/splice.ts'
import type { Charset } from './charset.ts'
import { isPercentSyntax } from './percent.ts'
import { escapesOf, type Escape, type Fault, type Syntax } from './syntax.ts'

/** What the user must know of a write through a step. */
export type StepCaveat = 'recompressed' | 'base64-assumed'

/** One reversible decoding of one text. */
export interface Step {
  /** The decoded text. */
  readonly text: string
  /** Where a span of the decoded text is spelled. */
  outward(span: Span): Span
  /** The splices on the spelled text that make these splices on the decoded text. */
  lift(splices: readonly Splice[]): Splice[]
  readonly caveat?: StepCaveat
  /** Whether `text` holds bytes, not characters. */
  readonly binary?: boolean
}

/** A stray `%` can take up to two following characters as its digits. */
const FUSING_DISTANCE = 2
/** Each escape that is left undecoded holds one of these, which spares clean text the search. */
const MAY_HOLD_FAULT = /[%&]/
const NON_ASCII = /[^\0-\x7f]/

/** The step of a `Syntax`. A lift that could go wrong is proved by decoding its result. */
export class EscapeStep implements Step {
  readonly text: string
  #escapes: Escape[] | undefined
  #faults: Escape[] | undefined

  constructor(
    readonly typed: string,
    readonly syntax: Syntax,
    readonly charset?: Charset,
  ) {
    this.text = syntax.decode(typed, charset)
  }

  /** Listed on first use: most values are read and never pointed into. */
  get escapes(): readonly Escape[] {
    return (this.#escapes ??= escapesOf(this.syntax, this.typed, this.charset))
  }

  /** The escapes left undecoded. */
  get faults(): readonly Escape[] {
    return (this.#faults ??= MAY_HOLD_FAULT.test(this.text)
      ? escapesOf(this.syntax, this.typed, this.charset, ({ fault }) => fault)
      : [])
  }

  /** The stretch of typed text from the first to the last escape with such a fault, or with any, found without listing them. */
  extentOf(wanted?: Fault): Span | undefined {
    let from = -1
    let to = -1
    const push = ({ fault, typedFrom, typedTo }: Escape) => {
      if (!fault || (wanted && fault !== wanted)) return
      if (from === -1) from = typedFrom
      to = typedTo
    }
    if (MAY_HOLD_FAULT.test(this.text)) this.syntax.decode(this.typed, this.charset, { push })
    return from === -1 ? undefined : { from, to }
  }

  outward(span: Span): Span {
    if (span.from === 0 && span.to === this.text.length) return { from: 0, to: this.typed.length }
    const { from, to } = this.#wholeCharacters(span)
    return { from: this.#typedOffset(from), to: this.#typedOffset(to) }
  }

  lift(splices: readonly Splice[]): Splice[] {
    const [only] = splices
    if (splices.length === 1 && this.#standsAlone(only!)) {
      return [{ from: only!.from, to: only!.to, insert: this.syntax.encode(only!.insert) }]
    }
    this.#checkCharset(splices)
    return this.#provenLift(splices)
  }

  /** Where no escape is written, nothing can fuse with percent-encoded ASCII, and each offset is its own. */
  #standsAlone({ from, to, insert, spellings }: Splice): boolean {
    if (!isPercentSyntax(this.syntax) || this.charset || spellings || this.typed.includes('%')) return false
    return !NON_ASCII.test(insert) && !cutsSurrogatePair(this.text, from) && !cutsSurrogatePair(this.text, to)
  }

  #provenLift(splices: readonly Splice[]): Splice[] {
    const wanted = applySplices(this.text, splices)
    const proved = (lifted: Splice[]) =>
      this.syntax.decode(applySplices(this.typed, lifted), this.charset) === wanted ? lifted : undefined

    const lifted =
      (splices.some((splice) => splice.spellings?.length) ? proved(this.#asSpelled(splices)) : undefined) ??
      proved(this.#respelled(splices, (span) => span)) ??
      proved(this.#respelled(splices, (span) => this.#withFaultBefore(span))) ??
      proved(this.#respelled(splices, () => ({ from: 0, to: this.text.length })))
    if (!lifted) throw refusal(wanted.isWellFormed() ? 'unwritable' : 'lone-surrogate')
    return lifted
  }

  /** UTF-8 written beside bytes of another charset would give a value that no server can read. */
  #checkCharset(splices: readonly Splice[]): void {
    if (this.charset || !splices.some((splice) => NON_ASCII.test(splice.insert))) return
    if (this.extentOf('unreadable')) throw refusal('charset-needed')
  }

  #asSpelled(splices: readonly Splice[]): Splice[] {
    return splices.map((splice) => {
      const [insert = this.syntax.encode(splice.insert, this.charset), ...spellings] = splice.spellings ?? []
      return { ...this.outward(splice), insert, spellings }
    })
  }

  /** Widens each splice, joins those that then overlap, and spells what they insert. */
  #respelled(splices: readonly Splice[], widen: (span: Span) => Span): Splice[] {
    const groups: { from: number; to: number; insert: string; at: number }[] = []
    for (const splice of splices) {
      const { from, to } = this.#wholeCharacters(widen(splice))
      let group = groups.at(-1)
      if (!group || group.to <= from) groups.push((group = { from, to, insert: '', at: from }))
      group.insert += this.text.slice(group.at, splice.from) + splice.insert
      group.at = splice.to
      group.to = to
    }
    return groups.map((group) => {
      const { from, to } = this.outward(group)
      return { from, to, insert: this.syntax.encode(group.insert + this.text.slice(group.at, group.to), this.charset) }
    })
  }

  #withFaultBefore(span: Span): Span {
    const { faults } = this
    const fault = faults[firstPassing(faults, (escape) => escape.to > span.from) - 1]
    return fault && span.from - fault.to <= FUSING_DISTANCE ? { from: fault.from, to: span.to } : span
  }

  #wholeCharacters(span: Span): Span {
    let from = this.#escapeAround(span.from)?.from ?? span.from
    let to = this.#escapeAround(span.to)?.to ?? span.to
    if (cutsSurrogatePair(this.text, from)) from--
    if (cutsSurrogatePair(this.text, to)) to++
    return { from, to }
  }

  #escapeAround(at: number): Escape | undefined {
    if (at === 0 || at === this.text.length) return undefined
    const escape = this.escapes[firstPassing(this.escapes, ({ to }) => to > at)]
    return escape && escape.from < at ? escape : undefined
  }

  #typedOffset(at: number): number {
    if (at === 0) return 0
    const before = this.escapes[firstPassing(this.escapes, ({ to }) => to > at) - 1]
    return before ? before.typedTo + at - before.to : at
  }
}
