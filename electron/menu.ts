import type { MenuItemConstructorOptions } from 'electron'
import { t } from '../shared/messages/index.ts'
import { COMMANDS, type Command, type CommandId } from '../shared/shell/commands.ts'

export function menuTemplate(platform: NodeJS.Platform, run: (id: CommandId) => void): MenuItemConstructorOptions[] {
  const itemsOf = (menu: Command['menu']) =>
    COMMANDS.filter((command) => command.menu === menu).map(({ id, key, shift }): MenuItemConstructorOptions => {
      // The window handles the keys itself; the menu only shows them.
      const accelerator = `CommandOrControl+${shift ? 'Shift+' : ''}${key}`
      return { id, label: t.commands[id], accelerator, registerAccelerator: false, click: () => run(id) }
    })
  const separator = { type: 'separator' } as const
  // Undo and redo are ours: the native roles would bypass the one history.
  const [undo, redo, ...edits] = itemsOf('edit')
  const clipboard = (['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role }))
  const zoom = (['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'] as const).map((role) => ({ role }))
  return [
    { role: platform === 'darwin' ? 'appMenu' : 'fileMenu' },
    { label: t.menus.edit, submenu: [undo!, redo!, separator, ...clipboard, separator, ...edits] },
    { label: t.menus.view, submenu: [...itemsOf('view'), separator, ...zoom] },
    { role: 'windowMenu' },
  ]
}
