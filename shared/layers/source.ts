import type { Step } from '../encoding/step.ts'
import { refusal } from '../text/error.ts'
import { checkLength } from '../text/limits.ts'
import { shifted, sliceOf, type Span } from '../text/span.ts'
import { applySplices, growthOf, type Splice } from '../text/splice.ts'
import type { Part } from '../url/part.ts'

/** A text, and the way to it from the pasted text, which is the source without an `outer`. */
export interface Source {
  readonly text: string
  readonly outer?: {
    readonly source: Source
    /** The stretch of the outer text that the step decodes. */
    readonly at: Span & Pick<Part, 'place'>
    readonly step: Step
  }
  /** Set on a text in which no part can be changed. */
  readonly frozen?: 'protobuf'
}

export function through(source: Source, step: Step, at: Span = { from: 0, to: source.text.length }): Source {
  return { text: step.text, outer: { source, at, step } }
}

export function holdsBytes(source: Source): boolean {
  return source.outer?.step.binary === true
}

/** The source and each one around it, ending with the pasted text. */
export function outwardFrom(source: Source): Source[] {
  const sources = [source]
  while (source.outer) sources.push((source = source.outer.source))
  return sources
}

/** Where a span is spelled in the pasted text, or in another source on the way there. */
export function spanIn(source: Source, span: Span, target?: Source): Span {
  for (; source !== target && source.outer; source = source.outer.source) {
    span = shifted(source.outer.step.outward(span), source.outer.at.from)
  }
  return span
}

/** How a span is spelled at each step outward. */
export function spellingsOf(source: Source, span: Span): { source: Source; text: string }[] {
  return outwardFrom(source)
    .slice(1)
    .map((outer) => ({ source: outer, text: sliceOf(outer.text, spanIn(source, span, outer)) }))
}

export function frozenBy(source: Source): Source['frozen'] {
  return outwardFrom(source).find(({ frozen }) => frozen)?.frozen
}

/** The one write path: turns splices on any source into splices on the pasted text, or refuses. */
export function lift(source: Source, splices: readonly Splice[]): Splice[] {
  let lifted = [...splices]
  for (; source.outer && lifted.length > 0; source = source.outer.source) {
    const { at, step, source: outer } = source.outer
    if (outer.frozen) throw refusal('read-only', outer.frozen)
    lifted = step.lift(lifted).map((splice) => shifted(splice, at.from))
    if (at.place) lifted = at.place(lifted)
    checkLength(outer.text.length + growthOf(lifted))
  }
  return lifted
}

/** As `lift`, for splices that may cancel out: an unchanged value is not respelled. */
export function liftChange(source: Source, splices: readonly Splice[]): Splice[] {
  return growthOf(splices) === 0 && applySplices(source.text, splices) === source.text ? [] : lift(source, splices)
}
