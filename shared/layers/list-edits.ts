import { sliceOf, type Span } from '../text/span.ts'
import { applySplices, type Splice } from '../text/splice.ts'
import { insertEntry, removeEntries, spellEntry } from '../url/entry-edits.ts'
import type { Node } from './node.ts'
import { lift, spellingsOf, type Source } from './source.ts'

/** Text taken from a list, with its spelling in every layer around it. */
type Taken = Pick<Splice, 'insert' | 'spellings'>

/** A parameter that is out of the URL for now. */
export interface SwitchedOff {
  readonly name: string
  readonly value: string | null
  readonly entry: Taken
  /** The delimiters that it stood between, should it need one of them again. */
  readonly delimiters: readonly Taken[]
  /** The exact way back, for as long as the text around the list is as it was left. */
  readonly undo: { readonly text: string; readonly splice: Splice }
}

function take(source: Source, span: Span): Taken {
  return { insert: sliceOf(source.text, span), spellings: spellingsOf(source, span).map(({ text }) => text) }
}

export function paramsOf(owner: Node): Node[] {
  return owner.children.filter(({ part }) => part.kind === 'param')
}

/** Each of these gives splices on the pasted text. `owner` is a node with `entries`. */
export function addParam(owner: Node, name: string, value: string): Splice[] {
  const { list, source } = owner.entries!
  return lift(source, [insertEntry(source.text, list, spellEntry(list, name, value, owner.charset))])
}

/** Splices on the text that holds the list. */
export function removal(params: readonly Node[]): Splice[] {
  const { list, source } = params[0]!.parent!.entries!
  const entries = params.map(({ part }) => part.entry!)
  return removeEntries(source.text, list, entries)
}

/** The parameters are of one list and in order. */
export function removeParams(params: readonly Node[]): Splice[] {
  return lift(params[0]!.layer.source, removal(params))
}

export function swapParams(a: Node, b: Node): Splice[] {
  const { source } = a.layer
  const [first, second] = (a.index < b.index ? [a, b] : [b, a]).map(({ part }) => part.entry!)
  return lift(source, [
    { from: first!.from, to: first!.to, ...take(source, second!) },
    { from: second!.from, to: second!.to, ...take(source, first!) },
  ])
}

export function switchOff(param: Node): { splices: Splice[]; off: SwitchedOff } {
  const { source } = param.layer
  const splices = removal([param])
  const removed = splices[0]!
  const splice = { from: removed.from, to: removed.from + removed.insert.length, ...take(source, removed) }
  const { list } = param.parent!.entries!
  const { from, to } = param.part.entry!
  const around = [list.from - 1, from - 1, to].filter((at) => at >= 0 && at < source.text.length)
  const off = {
    name: param.name,
    value: param.part.absent ? null : param.content.text,
    entry: take(source, param.part.entry!),
    delimiters: around.map((at) => take(source, { from: at, to: at + 1 })),
    undo: { text: applySplices(source.text, splices), splice },
  }
  return { splices: lift(source, splices), off }
}

/** Puts it back so that `position` parameters stand before it. */
export function switchOn(owner: Node, off: SwitchedOff, position: number): Splice[] {
  const { list, source } = owner.entries!
  if (source.text === off.undo.text) return lift(source, [off.undo.splice])

  const before = paramsOf(owner)[position]?.part.entry
  const { from, to, insert } = insertEntry(source.text, list, '', before)
  const entry = { from, to, ...off.entry }
  const delimiter = { from, to, insert, ...off.delimiters.find((taken) => taken.insert === insert) }
  return lift(source, before ? [entry, delimiter] : [delimiter, entry])
}
