import { diffArrays } from 'diff'
import type { Span } from './span.ts'
import { splicesBetween } from './splice.ts'

export interface Differences {
  readonly before: Span[]
  readonly after: Span[]
}

/** Past these sizes the search is too slow for a keystroke, and all between the first and last difference is marked. */
const MOST_EDITS = 200
const LONGEST_COMPARED = 10_000
/** An escape is compared as a whole, so that `%2F` against `%3F` does not read as one changed digit. */
const TOKEN = /%[\da-f]{2}|[^]/giu

/** The stretches of each text that the other does not have. */
export function differences(before: string, after: string): Differences {
  const found: Differences = { before: [], after: [] }
  const [middle] = splicesBetween(before, after)
  if (!middle) return found

  const changes =
    before.length + after.length <= LONGEST_COMPARED &&
    diffArrays(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], { maxEditLength: MOST_EDITS })
  if (!changes) return { before: [middle], after: [{ from: middle.from, to: middle.from + middle.insert.length }] }

  const at = { before: 0, after: 0 }
  for (const { value, added, removed } of changes) {
    const { length } = value.join('')
    for (const side of added
      ? (['after'] as const)
      : removed
        ? (['before'] as const)
        : (['before', 'after'] as const)) {
      if (added || removed) found[side].push({ from: at[side], to: at[side] + length })
      at[side] += length
    }
  }
  return found
}
