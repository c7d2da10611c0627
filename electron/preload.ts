import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS, type Bridge } from '../shared/shell/bridge.ts'

// The listeners never see the IPC event, which would hand the page `ipcRenderer`.
const bridge: Bridge = {
  takeArgument: () => ipcRenderer.invoke(CHANNELS.takeArgument),
  onOpen: (listener) => void ipcRenderer.on(CHANNELS.open, (_event, argument) => listener(argument)),
  onCommand: (listener) => void ipcRenderer.on(CHANNELS.command, (_event, id) => listener(id)),
  saveSettings: (json) => ipcRenderer.send(CHANNELS.saveSettings, json),
}

contextBridge.exposeInMainWorld('urloupe', bridge)
