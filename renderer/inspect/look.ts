import { FORM } from '../../shared/encoding/percent.ts'
import { titleOf } from '../../shared/layers/lookup.ts'
import type { Node } from '../../shared/layers/node.ts'
import { layersOf } from '../../shared/layers/read.ts'
import { contentStep } from '../../shared/layers/views.ts'
import { t } from '../../shared/messages/index.ts'
import { noteOn } from '../../shared/report/notes.ts'
import { headOf, type Span } from '../../shared/text/span.ts'
import { analysis } from '../state/on-demand.svelte.ts'
import { LONG_TEXT } from '../state/timing.svelte.ts'
import { hasRows, placeInList, type Row } from './rows.ts'

/** All that a row of the tree shows, as plain data. A keystroke makes a new tree, but leaves most looks as they were. */
export interface Look {
  readonly kind: Row['kind']
  readonly level: number
  readonly name: string
  /** The kind of part, which colours the name. */
  readonly tint?: string
  /** The query offers a new parameter even while another row is selected. */
  readonly isQuery?: boolean
  readonly isOpen?: boolean
  readonly place?: ReturnType<typeof placeInList>
  /** The start of the value. */
  readonly text: string
  /** Our own words in place of a value. */
  readonly words?: string
  readonly faults?: readonly Span[]
  readonly strong?: readonly Span[]
  readonly chips?: readonly string[]
  readonly note?: string
}

export const LONGEST_VALUE = 300
const LONGEST_NAME = 80
const MOST_CHIPS = 4

function chipsOf({ reading }: Node): string[] {
  const names = layersOf(reading?.chain ?? []).map((id) => t.readings[id])
  return names.length > MOST_CHIPS ? [...names.slice(0, MOST_CHIPS), `+${names.length - MOST_CHIPS}`] : names
}

function valueOf(node: Node): Pick<Look, 'text' | 'words' | 'faults' | 'strong' | 'chips' | 'note'> {
  const { part } = node
  if (part.kind === 'query' && !part.absent && !node.reading) {
    return { text: '', words: t.tree.params(node.children.length, part.list!.syntax === FORM) }
  }
  const { text } = node.content
  const domain = part.kind === 'host' ? analysis.current?.domainWithin(text) : undefined
  const faults = text.length < LONG_TEXT ? contentStep(node).faults.filter(({ from }) => from < LONGEST_VALUE) : []
  return {
    text: headOf(text, LONGEST_VALUE),
    words: text ? undefined : part.absent ? (part.entry ? t.tree.bare : t.tree.absent) : t.tree.empty,
    faults,
    strong: domain && [domain],
    chips: chipsOf(node),
    note: noteOn(node, Date.now()),
  }
}

export function lookOf(row: Row, isOpen: (node: Node) => boolean): Look {
  const { kind, level, node } = row
  if (kind === 'fact') return { kind, level, name: t.tree.facts[row.fact[0]], text: row.fact[1] }
  if (kind === 'limit') return { kind, level, name: '', text: '', words: t.tree.stopped(t.limits[node.limit!]) }
  if (kind === 'off') {
    const { name, value } = row.item
    const text = headOf(value ?? '', LONGEST_VALUE)
    return { kind, level, name: headOf(name, LONGEST_NAME), text, chips: [t.tree.isOff] }
  }
  return {
    kind,
    level,
    name: headOf(titleOf(node), LONGEST_NAME),
    tint: node.part.absent && !node.part.entry ? 'absent' : node.part.kind,
    isQuery: node.part.kind === 'query',
    isOpen: hasRows(node) ? isOpen(node) : undefined,
    place: placeInList(node),
    ...valueOf(node),
  }
}
