import { overlaps, type Span } from '../text/span.ts'
import { eachEntry } from './entries.ts'
import { PART_NAMES, type Layout, type PartName } from './layout.ts'
import { fragmentList, queryList } from './params.ts'

export interface Token extends Span {
  readonly kind: Exclude<PartName, 'query'> | 'name' | 'delimiter'
}

/** What to colour in one stretch of a URL. Values are left plain. The work depends on the stretch, not on the URL. */
export function tokensIn(text: string, layout: Layout, range: Span): Token[] {
  const tokens: Token[] = []
  const add = (kind: Token['kind'], from: number, to: number) => {
    if (from < to && overlaps({ from, to }, range)) tokens.push({ kind, from, to })
  }
  const inFragment = fragmentList(text, layout)
  let at = layout.from
  for (const name of PART_NAMES) {
    const part = layout[name]
    if (!part) continue
    add('delimiter', at, part.from)
    if (name !== 'query') add(name, part.from, name === 'fragment' && inFragment ? inFragment.from : part.to)
    at = part.to
  }

  for (const list of [queryList(text, layout), inFragment]) {
    if (!list || !overlaps(list, range)) continue
    const start = Math.max(list.from, text.lastIndexOf(list.separator, range.from) + 1)
    eachEntry(text, { ...list, from: start, to: Math.min(list.to, range.to) }, (from, nameTo, to) => {
      add('name', from, nameTo)
      if (nameTo < to) add('delimiter', nameTo, nameTo + 1)
      if (to < Math.min(list.to, range.to)) add('delimiter', to, to + 1)
    })
  }
  return tokens
}
