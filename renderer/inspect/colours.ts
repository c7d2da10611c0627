import { StateField, type Extension } from '@codemirror/state'
import { sliceOf, type Span } from '../../shared/text/span.ts'
import { domainWithin } from '../../shared/url/host.ts'
import { locate } from '../../shared/url/layout.ts'
import { tokensIn } from '../../shared/url/tokens.ts'
import { decorateVisible, markOf } from '../ui/editor/decorations.ts'

const ESCAPES = /(?:%[\da-f]{2})+/gi

function located(text: string) {
  return { text, layout: locate(text) }
}

const url = StateField.define({
  create: ({ doc }) => located(doc.toString()),
  update: (value, { docChanged, newDoc }) => (docChanged ? located(newDoc.toString()) : value),
})

const marks = decorateVisible(({ state }, visible: Span) => {
  const { text, layout } = state.field(url)
  const ranges = tokensIn(text, layout, visible).map(({ kind, from, to }) => markOf(kind).range(from, to))
  const { host } = layout
  const domain = host && domainWithin(sliceOf(text, host))
  if (domain) ranges.push(markOf('domain').range(host.from + domain.from, host.from + domain.to))
  for (const { 0: run, index } of sliceOf(text, visible).matchAll(ESCAPES)) {
    ranges.push(markOf('escape').range(visible.from + index, visible.from + index + run.length))
  }
  return ranges
})

/** Colours each part of the URL and marks its escapes. */
export const colours: Extension = [url, marks]
