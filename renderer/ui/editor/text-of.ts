import type { Text } from '@codemirror/state'

const joined = new WeakMap<Text, string>()

/** A document as one string, which is copied together once however many ask for it. */
export function textOf(doc: Text): string {
  if (!joined.has(doc)) joined.set(doc, doc.toString())
  return joined.get(doc)!
}
