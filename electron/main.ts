import { fileURLToPath } from 'node:url'
import { app, BrowserWindow, ipcMain, Menu, protocol, session } from 'electron'
import { CHANNELS } from '../shared/shell/bridge.ts'
import { readAsset } from './assets.ts'
import { menuTemplate } from './menu.ts'
import * as policy from './policy.ts'

const RENDERER = fileURLToPath(new URL('../renderer', import.meta.url))
const PRELOAD = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url))

let window: BrowserWindow | undefined
let argument = policy.argumentOf(process.argv, app.isPackaged)

function lockDown(locked: Electron.Session): void {
  locked.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !policy.allowsRequest(url) }))
  locked.setPermissionRequestHandler((_contents, permission, answer) => answer(policy.allowsPermission(permission)))
  locked.setPermissionCheckHandler((_contents, permission) => policy.allowsPermission(permission))
  locked.setSpellCheckerEnabled(false)
}

function start(): void {
  const own = session.fromPartition(policy.PARTITION)
  lockDown(own)
  lockDown(session.defaultSession)
  own.protocol.handle(policy.APP_SCHEME, async ({ url }) => {
    const { body, ...init } = await readAsset(RENDERER, new URL(url).pathname)
    return new Response(body, init)
  })

  ipcMain.handle(CHANNELS.takeArgument, ({ senderFrame }) => {
    if (!policy.isOwnAddress(senderFrame?.url)) return undefined
    const text = argument
    argument = undefined
    return text
  })
  const template = menuTemplate(process.platform, (id) => window?.webContents.send(CHANNELS.command, id))
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))

  window = new BrowserWindow({ ...policy.WINDOW_SIZE, webPreferences: { ...policy.WEB_PREFERENCES, preload: PRELOAD } })
  void window.loadURL(policy.APP_ADDRESS)
}

function showText(text: string | undefined): void {
  // A page that is still loading asks for the argument itself.
  if (!window || window.webContents.isLoading()) argument = text ?? argument
  else if (text !== undefined) window.webContents.send(CHANNELS.open, text)
  if (window?.isMinimized()) window.restore()
  window?.focus()
}

// A second instance's `argv` arrives reordered, so its text is sent apart.
if (app.requestSingleInstanceLock({ text: argument })) {
  app.enableSandbox()
  app.commandLine.appendSwitch('host-resolver-rules', policy.HOST_RESOLVER_RULES)
  protocol.registerSchemesAsPrivileged([{ scheme: policy.APP_SCHEME, privileges: { standard: true, secure: true } }])
  app.on('second-instance', (_event, _argv, _directory, data) => showText(policy.textFrom(data)))
  app.on('window-all-closed', () => app.quit())
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-frame-navigate', (event) => event.preventDefault())
  })
  // Awaiting this at the top level would hang: Electron becomes ready only after this module has run.
  void app.whenReady().then(start)
} else {
  app.quit()
}
