import { charsetFor, type Charset } from '../encoding/charset.ts'
import { EscapeStep } from '../encoding/step.ts'
import { refusal } from '../text/error.ts'
import { sliceOf } from '../text/span.ts'
import { applySplices, splicesBetween, type Splice } from '../text/splice.ts'
import { eachEntry, type EntryList } from '../url/entries.ts'
import { insertEntry, spellEntry } from '../url/entry-edits.ts'
import { locate, outlineOf, type Outline } from '../url/layout.ts'
import { fragmentList, queryList } from '../url/params.ts'
import { ParamPart, type Part } from '../url/part.ts'
import { lookUp, namedBelow, pick, treeOf, type LookupOptions } from './lookup.ts'
import { lift, through, type Source } from './source.ts'
import { wrapperOf } from './wrappers.ts'

/** What the old and the new value share at their start and end keeps its spelling. */
function replacing(part: Part, old: Source, value: string): Splice[] {
  return lift(old, part.absent ? [{ from: 0, to: 0, insert: value }] : splicesBetween(old.text, value))
}

/** Whether a stretch of text is this name, as far as that shows before its first `%` or `+`. */
function spellsLiterally(text: string, from: number, to: number, name: string): boolean | undefined {
  // Decoding never lengthens a name.
  if (to - from < name.length) return false
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at)
    if (code === 0x25 || code === 0x2b) return undefined
    if (code !== name.charCodeAt(at - from)) return false
  }
  return true
}

function paramsNamed(text: string, list: EntryList | undefined, name: string, charset?: Charset): Part[] {
  const found: Part[] = []
  if (!list) return found
  eachEntry(text, list, (from, nameTo, to) => {
    const isNamed =
      (charset ? undefined : spellsLiterally(text, from, nameTo, name)) ??
      list.syntax.decode(text.slice(from, nameTo), charset) === name
    if (isNamed) found.push(new ParamPart(text, list, from, nameTo, to))
  })
  return found
}

/** A name that is in neither query nor fragment: a field of a JDBC string or a `data:` payload, or else a new one. */
function settingAbsent(text: string, layout: Outline, name: string, value: string, options: LookupOptions): Splice[] {
  let list: EntryList | undefined = queryList(text, layout)
  if (layout.dialect === 'properties' || layout.dialect === 'path') {
    const root = treeOf(text, options.charset)
    const fields = namedBelow(root, name)
    if (fields.length > 0) {
      const field = pick(fields, name, options.index)
      return replacing(field.part, field.value, value)
    }
    list = root.children.find(({ part }) => part.list && part.kind !== 'fragment')?.part.list
  }
  if (!list) throw refusal('no-parameters')
  if (options.index) pick([], name, options.index)
  if (!name.isWellFormed() || !value.isWellFormed()) throw refusal('lone-surrogate')
  return [insertEntry(text, list, spellEntry(list, name, value, charsetFor(options.charset)))]
}

function settingInside(text: string, names: readonly string[], value: string, options: LookupOptions): Splice[] {
  const node = lookUp(treeOf(text, options.charset), names, options.index)
  return replacing(node.part, node.value, value)
}

function settingParam(text: string, name: string, value: string, options: LookupOptions): Splice[] {
  const charset = charsetFor(options.charset)
  const layout = outlineOf(text)
  // Proofpoint v3 ends with a trailer, which is no part of the last value.
  if (text.includes(';') && text.includes('__;') && wrapperOf(text, locate(text))?.target)
    return settingInside(text, [name], value, options)
  let found = paramsNamed(text, queryList(text, layout), name, charset)
  if (found.length === 0) found = paramsNamed(text, fragmentList(text, layout), name, charset)
  if (found.length === 0) return settingAbsent(text, layout, name, value, options)

  const part = pick(found, name, options.index)
  return replacing(part, through({ text }, new EscapeStep(sliceOf(text, part), part.syntax, charset), part), value)
}

/**
 * The text with one value changed and no other byte. A single name is looked for in the query, then in the fragment,
 * and appended if absent; a list of names goes down through layers.
 */
export function set(
  text: string,
  name: string | readonly string[],
  value: string,
  options: LookupOptions = {},
): string {
  if (typeof name === 'string') return applySplices(text, settingParam(text, name, value, options))
  if (name.length === 0) throw refusal('no-name')
  if (name.length === 1) return set(text, name[0]!, value, options)
  return applySplices(text, settingInside(text, name, value, options))
}
