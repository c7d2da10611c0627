import { INVISIBLE, invisibleLabel, RIGHT_TO_LEFT } from '../../shared/text/invisible.ts'
import type { Span } from '../../shared/text/span.ts'

export type MarkKind = 'difference' | 'fault' | 'strong'

export interface Piece {
  readonly text: string
  readonly kind?: 'invisible' | 'isolated'
  readonly mark?: MarkKind
}

const SPECIAL = new RegExp(`(${INVISIBLE.source})|${RIGHT_TO_LEFT.source}`, 'gu')

function addStretch(pieces: Piece[], text: string, mark: MarkKind | undefined, keepsLines: boolean): void {
  let at = 0
  for (const { 0: found, 1: invisible, index } of text.matchAll(SPECIAL)) {
    if (keepsLines && found === '\n') continue
    if (index > at) pieces.push({ text: text.slice(at, index), mark })
    pieces.push(
      invisible ? { text: invisibleLabel(found), kind: 'invisible', mark } : { text: found, kind: 'isolated', mark },
    )
    at = index + found.length
  }
  if (at < text.length) pieces.push({ text: text.slice(at), mark })
}

/** Cuts a text at its marks, and at each character that must be shown instead of obeyed. */
export function piecesToShow(
  text: string,
  marks: Partial<Record<MarkKind, readonly Span[]>>,
  keepsLines = false,
): Piece[] {
  const all = Object.entries(marks)
    .flatMap(([kind, spans = []]) =>
      spans.filter(({ from }) => from < text.length).map(({ from, to }) => ({ from, to, kind })),
    )
    .sort((a, b) => a.from - b.from)
  const pieces: Piece[] = []
  let at = 0
  for (const { from, to, kind } of all) {
    if (from < at) continue
    addStretch(pieces, text.slice(at, from), undefined, keepsLines)
    addStretch(pieces, text.slice(from, (at = to)), kind as MarkKind, keepsLines)
  }
  addStretch(pieces, text.slice(at), undefined, keepsLines)
  return pieces
}
