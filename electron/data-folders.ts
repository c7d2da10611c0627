import { accessSync, constants, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

export interface DataFolders {
  /** Holds the lock by which a second instance finds the first. */
  readonly userData: string
  /** Even for a session in memory, Chromium notes things here, such as the last folder of a file dialog. */
  readonly sessionData: string
}

function madeIn(userData: string): DataFolders {
  const sessionData = path.join(userData, 'session')
  mkdirSync(sessionData, { recursive: true })
  accessSync(userData, constants.W_OK)
  return { userData, sessionData }
}

/** `app.setPath` wants folders that exist, and where no lock can be written, Electron takes itself for a second instance. */
export function makeDataFolders(configFolder: string): DataFolders {
  try {
    return madeIn(path.join(configFolder, 'electron'))
  } catch {
    return madeIn(mkdtempSync(path.join(tmpdir(), 'urloupe-')))
  }
}

export function emptyFolder(folder: string): void {
  try {
    for (const name of readdirSync(folder)) rmSync(path.join(folder, name), { recursive: true, force: true })
  } catch {
    // Windows keeps a file that is still open. It goes at the next start.
  }
}
