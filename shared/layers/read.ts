import { MAX_LAYERS } from '../text/limits.ts'
import { holdsBytes, through, type Source } from './source.ts'
import type { Context, Limit, Structure, UnwrapperId } from './unwrapper.ts'
import { UNWRAPPERS } from './unwrappers/index.ts'

/** What a value turned out to hold. */
export interface Reading {
  /** The unwrappers applied, outermost first. */
  readonly chain: readonly UnwrapperId[]
  /** The innermost text reached. */
  readonly source: Source
  readonly structure?: Structure
  readonly limit?: Limit
}

export interface Request extends Omit<Context, 'forced' | 'after'> {
  /** Applied first, without evidence. Guessing goes on from where they end. */
  readonly given: readonly string[]
  /** How many layers lie around the value. */
  readonly depth: number
}

/** Turning bytes into text is part of the layer that gave the bytes. */
export function layersOf(chain: readonly UnwrapperId[]): UnwrapperId[] {
  return chain.filter((id) => id !== 'text')
}

function tryEach(source: Source, request: Request, after: readonly UnwrapperId[], only?: string): Reading | undefined {
  const { name, charset, budget } = request
  const forced = only !== undefined
  const context = { name, charset, budget, after, forced, demanded: forced && request.demanded }
  const binary = holdsBytes(source)
  for (const unwrapper of UNWRAPPERS) {
    if (!!unwrapper.binary !== binary || (forced && unwrapper.id !== only)) continue
    const opened = unwrapper.open(source, context)
    if (!opened) continue
    if (typeof opened === 'string') return { chain: after, source, limit: opened }

    if (budget.length <= 0) return { chain: after, source, limit: 'values' }
    budget.length -= source.text.length

    const chain = [...after, unwrapper.id]
    const isTooDeep = request.depth + layersOf(chain).length > MAX_LAYERS
    const tooDeep = { chain: after, source, limit: 'layers' } as const
    if ('parts' in opened) {
      if (isTooDeep) return tooDeep
      return { chain, source: opened.frozen ? { ...source, frozen: opened.frozen } : source, structure: opened }
    }

    const inner = opened.steps.reduce((outer, step) => through(outer, step), source)
    // Bytes prove nothing until text is found in them, so they are looked into even past the limit.
    if (isTooDeep && !holdsBytes(inner) && !opened.weak) return tooDeep
    const deeper = readOn(inner, request, chain)
    if (deeper && (isTooDeep || (deeper.limit && holdsBytes(deeper.source)))) {
      return { chain: after, source, limit: deeper.limit ?? 'layers' }
    }
    if (deeper) return deeper
    if (!opened.weak && !holdsBytes(inner)) return { chain, source: inner }
  }
  return undefined
}

function readOn(source: Source, request: Request, after: readonly UnwrapperId[]): Reading | undefined {
  const { given } = request
  if (after.length < given.length) return tryEach(source, request, after, given[after.length])
  const mustBeText = holdsBytes(source) && after.length === given.length
  return tryEach(source, request, after) ?? (mustBeText ? tryEach(source, request, after, 'text') : undefined)
}

/** The one driver: opens a value as far as there is evidence and budget. Nothing found gives `undefined`. */
export function readValue(value: Source, request: Request): Reading | undefined {
  const { budget } = request
  if (budget.values <= 0 || budget.length <= 0) return { chain: [], source: value, limit: 'values' }
  const reading = readOn(value, request, [])
  if (reading) budget.values--
  return reading
}
