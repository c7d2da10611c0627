import { history, standardKeymap } from '@codemirror/commands'
import { EditorView, keymap } from '@codemirror/view'

// The least that any page must do to take a long URL: an editor of the same size as ours, and nothing else.
const root = document.body.attachShadow({ mode: 'open' })
const size = EditorView.theme({
  '&': { maxHeight: '142px' },
  '.cm-scroller': { overflow: 'auto', font: '14px/24px monospace' },
})
new EditorView({
  root,
  parent: root,
  extensions: [history(), keymap.of(standardKeymap), EditorView.lineWrapping, size],
}).focus()
