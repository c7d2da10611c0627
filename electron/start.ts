import { fileURLToPath } from 'node:url'
import { speakInTerminal } from './language.ts'
import { openWindow } from './launch/open-window.ts'

await speakInTerminal()
await openWindow(fileURLToPath(new URL('../..', import.meta.url)), process.argv[2])
