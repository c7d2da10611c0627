import { history, invertedEffects, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands'
import { StateEffect, StateField, type EditorState, type Extension, type Transaction } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'
import type { Splice } from '../../shared/text/splice.ts'
import { textOf } from '../ui/editor/text-of.ts'
import { highlights } from '../ui/editor/decorations.ts'
import { createEditor, withinLimit } from '../ui/editor/editor.ts'

export function replacesAll({ changes, startState }: Transaction): boolean {
  let isWhole = false
  changes.iterChangedRanges((from, to) => (isWhole ||= from === 0 && to === startState.doc.length))
  return isWhole
}

/** A value that belongs to a text and is undone and redone with it. */
export function undoable<T>(initial: T, follow: (value: T, transaction: Transaction) => T) {
  const set = StateEffect.define<T>()
  const field = StateField.define<T>({
    create: () => initial,
    update(value, transaction) {
      // One undo step can hold several values, of which the last is the oldest.
      const effect = transaction.effects.findLast((candidate) => candidate.is(set))
      return effect ? effect.value : follow(value, transaction)
    },
  })
  const inverse = invertedEffects.of(({ startState, state }) => {
    const before = startState.field(field)
    return before === state.field(field) ? [] : [set.of(before)]
  })
  return { set, field, extension: [field, inverse] }
}

/** The text of a view with its one undo history. Everything else in the view is derived from it. */
export class TextDocument {
  readonly view: EditorView
  state: EditorState
  readonly #doc = $derived.by(() => this.state.doc)
  readonly text = $derived.by(() => textOf(this.#doc))
  readonly canUndo = $derived.by(() => undoDepth(this.state) > 0)
  readonly canRedo = $derived.by(() => redoDepth(this.state) > 0)

  constructor(label: string, extensions: Extension, ontransaction?: (transaction: Transaction) => void) {
    this.view = createEditor({
      label,
      extensions: [extensions, history(), highlights, withinLimit],
      onupdate: (transactions, { state }) => {
        this.state = state
        transactions.forEach((transaction) => ontransaction?.(transaction))
      },
    })
    this.state = $state.raw(this.view.state)
  }

  /** One undo step. */
  apply(splices: readonly Splice[], effects: StateEffect<unknown>[] = []): void {
    this.view.dispatch({ changes: splices, effects, annotations: isolateHistory.of('full') })
  }

  replace(text: string, effects?: StateEffect<unknown>[]): void {
    this.apply([{ from: 0, to: this.state.doc.length, insert: text }], effects)
  }

  undo(): void {
    undo(this.view)
  }

  redo(): void {
    redo(this.view)
  }
}
