import { t } from '../shared/messages/index.ts'
import { COMMANDS, type CommandId } from '../shared/shell/commands.ts'

const isMac = navigator.platform.startsWith('Mac')

export function commandFor({ key, shiftKey, metaKey, ctrlKey, altKey }: KeyboardEvent): CommandId | undefined {
  if (!(isMac ? metaKey : ctrlKey) || altKey) return undefined
  // Keyboards differ in which digits and signs take Shift, and `=` shares its key with `+`.
  const isSign = /^[^a-z]$/i.test(key)
  const pressed = key === '=' && !shiftKey ? '+' : key.toLowerCase()
  const found = COMMANDS.find((row) => row.key?.toLowerCase() === pressed && (isSign || !!row.shift === shiftKey))
  return found?.id ?? (pressed === 'y' && !isMac ? 'redo' : undefined)
}

export function shortcutOf(id: CommandId): string | undefined {
  const { key, shift = false } = COMMANDS.find((command) => command.id === id)!
  return key && t.app.shortcut(isMac, shift, key)
}
