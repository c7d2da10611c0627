import type { t } from '../messages/en.ts'

export type CommandId = keyof typeof t.commands

export interface Command {
  readonly id: CommandId
  readonly menu: 'edit' | 'view'
  /** A `KeyboardEvent.key`, pressed with Ctrl or, on macOS, Command. */
  readonly key: string
  readonly shift?: boolean
}

/** The one table behind the window's shortcuts and the native menu. */
export const COMMANDS: readonly Command[] = [
  { id: 'undo', menu: 'edit', key: 'Z' },
  { id: 'redo', menu: 'edit', key: 'Z', shift: true },
  { id: 'copy', menu: 'edit', key: 'Enter' },
  { id: 'share', menu: 'edit', key: 'Enter', shift: true },
  { id: 'filter', menu: 'edit', key: 'F' },
  { id: 'swap', menu: 'edit', key: 'S', shift: true },
  { id: 'inspect', menu: 'view', key: '1' },
  { id: 'encode', menu: 'view', key: '2' },
  { id: 'compare', menu: 'view', key: '3' },
  { id: 'files', menu: 'view', key: '4' },
  { id: 'hide', menu: 'view', key: 'H', shift: true },
  { id: 'focus', menu: 'view', key: 'L' },
  { id: 'send', menu: 'view', key: 'E' },
]
