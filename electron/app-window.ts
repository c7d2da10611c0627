import { fileURLToPath } from 'node:url'
import { app, BrowserWindow, Menu, nativeTheme, screen } from 'electron'
import { CHANNELS, type Argument } from '../shared/shell/bridge.ts'
import type { CommandId } from '../shared/shell/commands.ts'
import { greetingFragment } from '../shared/shell/greeting.ts'
import { clipboardItems } from './menu.ts'
import * as policy from './policy.ts'
import type { SettingsStore } from './settings-file.ts'

const PRELOAD = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url))
const ICON = fileURLToPath(new URL('../../electron/icon.png', import.meta.url))

/** The one window, opened whenever it is needed. What is meant for its page waits until the page listens. */
export class AppWindow {
  readonly #settings: SettingsStore
  #window?: BrowserWindow
  #isAllowed = false
  #isListening = false
  #waiting: [channel: string, message: Argument | CommandId][] = []
  #lastCrash = -Infinity

  constructor(settings: SettingsStore) {
    this.#settings = settings
  }

  /** macOS may hand over a file before Electron is ready and the session is locked down. Until now, nothing opens. */
  start(): void {
    this.#isAllowed = true
    this.show()
  }

  show(): void {
    if (!this.#isAllowed) return
    if (this.#window?.isMinimized()) this.#window.restore()
    if (this.#window) this.#window.focus()
    else this.#window = this.#create()
  }

  open(argument: Argument): void {
    this.#send(CHANNELS.open, argument)
  }

  run(id: CommandId): void {
    const send = () => this.#send(CHANNELS.command, id)
    // A page may open a file dialog only after a gesture in it, which a click in the menu is not.
    if (id === 'openFile' && this.#isListening) void this.#window!.webContents.executeJavaScript('0', true).then(send)
    else send()
  }

  /** The page asks for its argument once it has set its listeners, which may be well after it has loaded. */
  onListening(): void {
    this.#isListening = true
    for (const [channel, message] of this.#waiting.splice(0)) this.#window?.webContents.send(channel, message)
  }

  repaint(): void {
    this.#window?.setBackgroundColor(policy.backgroundColour(nativeTheme.shouldUseDarkColors))
  }

  #send(channel: string, message: Argument | CommandId): void {
    this.#waiting.push([channel, message])
    this.show()
    if (this.#isListening) this.onListening()
  }

  #create(): BrowserWindow {
    const settings = this.#settings.current
    const window = new BrowserWindow({
      ...policy.windowSize(settings, screen.getPrimaryDisplay().workAreaSize),
      backgroundColor: policy.backgroundColour(nativeTheme.shouldUseDarkColors),
      icon: ICON,
      webPreferences: { ...policy.WEB_PREFERENCES, preload: PRELOAD },
    })
    window.on('closed', () => {
      this.#window = undefined
      this.#isListening = false
    })
    window.webContents.on('context-menu', (_event, { isEditable }) => {
      if (isEditable) Menu.buildFromTemplate(clipboardItems()).popup({ window })
    })
    window.webContents.on('render-process-gone', (_event, { reason }) => this.#recover(reason))
    void window.loadURL(policy.APP_ADDRESS + greetingFragment({ settings }))
    return window
  }

  #recover(reason: Electron.RenderProcessGoneDetails['reason']): void {
    const remedy = policy.remedyFor(reason, Date.now() - this.#lastCrash)
    this.#lastCrash = Date.now()
    this.#isListening = false
    if (remedy === 'exit') app.exit(1)
    // Chromium is still taking the old process down while it reports the loss.
    if (remedy === 'reload') setImmediate(() => this.#window?.webContents.reload())
  }
}
