import { fileURLToPath } from 'node:url'
import { app, BrowserWindow, ipcMain, Menu, protocol, session } from 'electron'
import { CHANNELS } from '../shared/shell/bridge.ts'
import { readArgument } from './argument.ts'
import { readAsset } from './assets.ts'
import { menuTemplate } from './menu.ts'
import * as policy from './policy.ts'

const RENDERER = fileURLToPath(new URL('../renderer', import.meta.url))
const PRELOAD = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url))

let window: BrowserWindow | undefined
const word = policy.argumentOf(process.argv, app.isPackaged)
let pending = word === undefined ? undefined : readArgument(word)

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
    const argument = pending
    pending = undefined
    return argument
  })
  const template = menuTemplate(process.platform, (id) => window?.webContents.send(CHANNELS.command, id))
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))

  window = new BrowserWindow({ ...policy.WINDOW_SIZE, webPreferences: { ...policy.WEB_PREFERENCES, preload: PRELOAD } })
  void window.loadURL(policy.APP_ADDRESS)
}

function show(given: string | undefined, folder: string): void {
  const argument = given === undefined ? undefined : readArgument(given, folder)
  // A page that is still loading asks for the argument itself.
  if (!window || window.webContents.isLoading()) pending = argument ?? pending
  else void argument?.then((read) => window?.webContents.send(CHANNELS.open, read))
  if (window?.isMinimized()) window.restore()
  window?.focus()
}

// A second instance's `argv` arrives reordered, so its text is sent apart.
if (app.requestSingleInstanceLock({ text: word })) {
  app.enableSandbox()
  app.commandLine.appendSwitch('host-resolver-rules', policy.HOST_RESOLVER_RULES)
  protocol.registerSchemesAsPrivileged([{ scheme: policy.APP_SCHEME, privileges: { standard: true, secure: true } }])
  app.on('second-instance', (_event, _argv, folder, data) => show(policy.textFrom(data), folder))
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
