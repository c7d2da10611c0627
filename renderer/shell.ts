import type { Bridge } from '../shared/shell/bridge.ts'
import { argumentPath, readGreeting, settingsPath } from '../shared/shell/greeting.ts'

declare global {
  interface Window {
    urloupe?: Bridge
  }
}

export const greeting = readGreeting(location.hash)

/** The same offer as Electron's, from the server that stands in for it. */
function serverBridge(token: string): Pick<Bridge, 'takeArgument' | 'saveSettings'> {
  let saves = 0
  return {
    takeArgument: async () => (await import(/* @vite-ignore */ argumentPath(token))).default,
    // A page imports each address only once.
    saveSettings: (json) =>
      void import(/* @vite-ignore */ `${settingsPath(token)}${encodeURIComponent(json)}#${++saves}`),
  }
}

/** Whatever opened the window. On a plain web server it offers nothing. */
export const shell: Partial<Bridge> = window.urloupe ?? (greeting?.token ? serverBridge(greeting.token) : {})
