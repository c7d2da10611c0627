import { flushSync } from 'svelte'
import { toBytes } from '../shared/encoding/charset.ts'
import { t } from '../shared/messages/index.ts'
import type { Argument } from '../shared/shell/bridge.ts'
import { COMMANDS, type CommandId } from '../shared/shell/commands.ts'
import { app, type ViewId } from './state/app.svelte.ts'
import { comparer, JOB_FIELDS, type CompareJob } from './state/comparer.svelte.ts'
import { encoder } from './state/encoder.svelte.ts'
import { files } from './state/files.svelte.ts'
import { inspector } from './state/inspector.svelte.ts'

const isMac = navigator.platform.startsWith('Mac')

const current = () => ({ inspect: inspector, encode: encoder, compare: comparer, files: undefined })[app.view]

export function showView(view: ViewId): void {
  app.view = view
  flushSync()
  current()?.document.view.focus()
}

export function inspectText(text: string): void {
  inspector.open(text)
  showView('inspect')
}

export function compareText(...where: Parameters<typeof comparer.open>): void {
  comparer.open(...where)
  showView('compare')
}

export function compareTexts(job: CompareJob, texts: readonly string[]): void {
  JOB_FIELDS[job].forEach((field, index) => comparer.open(job, field, texts[index] ?? ''))
  showView('compare')
}

export function openFile(file: File): void {
  files.open(file)
  showView('files')
}

export function openArgument(argument: Argument): void {
  if ('text' in argument) return inspectText(argument.text)
  if (argument.base64 !== undefined)
    return openFile(new File([toBytes(atob(argument.base64)) as BlobPart], argument.name))
  showView('files')
  app.refuse(t.files.notHandedOver)
}

function send(): void {
  if (app.view === 'files') return
  if (app.view === 'compare') return inspectText(comparer.document.realText)
  if (app.view === 'encode') return encoder.withOutput(({ text }) => inspectText(text))
  encoder.open(inspector.selected.step)
  showView('encode')
}

const ACTIONS: Partial<Record<CommandId, () => void>> = {
  undo: () => current()?.undo(),
  redo: () => current()?.redo(),
  copy: () => current()?.copy(),
  filter: () => app.view === 'inspect' && inspector.askForFilter(),
  swap: () => app.view === 'encode' && encoder.swap(),
  inspect: () => showView('inspect'),
  encode: () => showView('encode'),
  compare: () => showView('compare'),
  files: () => showView('files'),
  hide: () => {
    inspector.endEdit()
    app.hidesSecrets = !app.hidesSecrets
    showView(app.view)
  },
  share: () => app.view === 'inspect' && inspector.document.text !== '' && (inspector.sharing = 'url'),
  focus: () => showView(app.view),
  send,
}

export function runCommand(id: CommandId): void {
  // A filter or search box has its own small history.
  if ((id === 'undo' || id === 'redo') && document.activeElement?.matches('input:not([type=checkbox])')) {
    document.execCommand(id)
  } else ACTIONS[id]?.()
}

export function onShortcut(event: KeyboardEvent): void {
  if (!(isMac ? event.metaKey : event.ctrlKey) || event.altKey) return
  const key = event.key.toLowerCase()
  const command = COMMANDS.find((row) => row.key?.toLowerCase() === key && !!row.shift === event.shiftKey)
  const id = command?.id ?? (key === 'y' && !isMac ? 'redo' : undefined)
  if (!id) return
  event.preventDefault()
  event.stopPropagation()
  runCommand(id)
}

export function shortcutOf(id: CommandId): string {
  const { key = '', shift = false } = COMMANDS.find((command) => command.id === id)!
  return t.app.shortcut(isMac, shift, key)
}
