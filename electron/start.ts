import { fileURLToPath } from 'node:url'
import { findElectron, installElectron } from './launch/electron-binary.ts'
import { openWindow } from './launch/open-window.ts'

// The last step of `npm start`. Set-up may download; the `urloupe` command never does.
if (process.env.URLOUPE_BROWSER === undefined && !findElectron()) installElectron()
await openWindow(fileURLToPath(new URL('../..', import.meta.url)), process.argv[2])
