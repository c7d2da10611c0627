import { StateEffect, StateField, type Extension, type Range } from '@codemirror/state'
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view'
import { memoized } from '../../../shared/text/memo.ts'
import type { Span } from '../../../shared/text/span.ts'

export const markOf = memoized((name: string) => Decoration.mark({ class: name }))

/** Asks for new decorations, though text and viewport are as they were. */
export const again = StateEffect.define()

export function redecorate(view: EditorView): void {
  view.dispatch({ effects: again.of(null) })
}

export type Decorate = (view: EditorView, visible: Span) => Range<Decoration>[]

/** Decorates only what is on screen, so that a keystroke costs the same in a text of any length. */
export function decorateVisible(decorate: Decorate) {
  const build = (view: EditorView) =>
    Decoration.set(
      view.visibleRanges.flatMap((range) => decorate(view, range)),
      true,
    )
  return ViewPlugin.define(
    (view) => ({
      decorations: build(view),
      update(update: ViewUpdate) {
        const isAsked = update.transactions.some(({ effects }) => effects.some((effect) => effect.is(again)))
        if (update.docChanged || update.viewportChanged || isAsked) this.decorations = build(update.view)
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  )
}

export interface Highlight extends Span {
  readonly name: string
}

const setHighlights = StateEffect.define<readonly Highlight[]>()

const highlighted = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setHighlights))?.value
    if (!wanted) return marks.map(changes)
    const within = wanted.filter(({ from, to }) => from < to && to <= newDoc.length)
    return Decoration.set(
      within.map(({ name, from, to }) => markOf(name).range(from, to)),
      true,
    )
  },
})

/** Marks that the rest of the window sets through `highlight`. */
export const highlights: Extension = [highlighted, EditorView.outerDecorations.from(highlighted)]

export function highlight(view: EditorView, wanted: readonly Highlight[]): void {
  if (wanted.length > 0 || view.state.field(highlighted).size > 0) view.dispatch({ effects: setHighlights.of(wanted) })
}
