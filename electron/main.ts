import { fileURLToPath } from 'node:url'
import { app, ipcMain, Menu, nativeTheme, protocol, session } from 'electron'
import { speak } from '../shared/messages/index.ts'
import { CHANNELS } from '../shared/shell/bridge.ts'
import { chosenLanguage } from '../shared/shell/settings.ts'
import { AppWindow } from './app-window.ts'
import { readArgument } from './argument.ts'
import { readAsset } from './assets.ts'
import { emptyFolder, makeDataFolders } from './data-folders.ts'
import { menuTemplate } from './menu.ts'
import * as policy from './policy.ts'
import { configFolder, openSettings } from './settings-file.ts'

const RENDERER = fileURLToPath(new URL('../renderer', import.meta.url))

const settings = openSettings()
const window = new AppWindow(settings)

async function open(word: string, folder?: string): Promise<void> {
  window.open(await readArgument(word, folder, policy.fileNameIn(word, process.platform, app.isPackaged)))
}

function lockDown(locked: Electron.Session): void {
  locked.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !policy.allowsRequest(url) }))
  locked.setPermissionRequestHandler((_contents, permission, answer) => answer(policy.allowsPermission(permission)))
  locked.setPermissionCheckHandler((_contents, permission) => policy.allowsPermission(permission))
  locked.setSpellCheckerEnabled(false)
  locked.on('will-download', (event, item) => {
    // Left alone, the dialog would have the blob's address for a title.
    if (policy.isOwnBlob(item.getURL())) item.setSaveDialogOptions({ title: app.name })
    else event.preventDefault()
  })
}

async function applyLanguageAndTheme(): Promise<void> {
  nativeTheme.themeSource = settings.current.theme
  // The list that the page has as `navigator.languages`.
  await speak(chosenLanguage(settings.current, [app.getLocale(), ...app.getPreferredSystemLanguages()]))
  const template = menuTemplate(process.platform, settings.current, (id) => window.run(id))
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

function listenToPage(): void {
  // The argument comes as every later one does, so that they keep their order.
  ipcMain.handle(CHANNELS.takeArgument, ({ senderFrame }) => {
    if (policy.isOwnAddress(senderFrame?.url)) window.onListening()
  })
  ipcMain.on(CHANNELS.saveSettings, ({ senderFrame }, json: unknown) => {
    if (!policy.isOwnAddress(senderFrame?.url) || typeof json !== 'string') return
    const before = settings.current
    settings.save(json)
    if (policy.changesMenu(before, settings.current)) void applyLanguageAndTheme()
  })
}

async function start(): Promise<void> {
  const own = session.fromPartition(policy.PARTITION)
  lockDown(own)
  lockDown(session.defaultSession)
  own.protocol.handle(policy.APP_SCHEME, async ({ url }) => {
    const { body, ...init } = await readAsset(RENDERER, new URL(url).pathname)
    return new Response(body, init)
  })
  listenToPage()
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() })
  nativeTheme.on('updated', () => window.repaint())
  await applyLanguageAndTheme()
  window.start()
}

function listenToSystem(): void {
  app.on('second-instance', (_event, _argv, folder, data) => {
    const text = policy.textFrom(data)
    if (text === undefined) window.show()
    else void open(text, folder)
  })
  app.on('open-file', (event, file) => {
    event.preventDefault()
    void open(file)
  })
  app.on('activate', () => window.show())
  app.on('window-all-closed', () => policy.outlivesWindow(process.platform, app.isPackaged) || app.quit())
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-frame-navigate', (event) => event.preventDefault())
  })
}

const { userData, sessionData } = makeDataFolders(configFolder())
app.setPath('userData', userData)
app.setPath('sessionData', sessionData)
const word = policy.argumentOf(process.argv, app.isPackaged)

// A second instance's `argv` arrives reordered, so its text is sent apart.
if (app.requestSingleInstanceLock({ text: word })) {
  emptyFolder(sessionData)
  app.on('quit', () => emptyFolder(sessionData))
  // This call would strip the switch, which an AppImage passes where the system allows no sandbox.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox()
  app.commandLine.appendSwitch('host-resolver-rules', policy.HOST_RESOLVER_RULES)
  app.commandLine.appendSwitch('no-proxy-server')
  protocol.registerSchemesAsPrivileged([{ scheme: policy.APP_SCHEME, privileges: { standard: true, secure: true } }])
  // Otherwise Electron first sets a menu of its own, with reload and developer tools.
  Menu.setApplicationMenu(null)
  listenToSystem()
  if (word !== undefined) void open(word)
  // Awaiting this at the top level would hang: Electron becomes ready only after this module has run.
  void app.whenReady().then(start)
} else {
  app.quit()
}
