import { cpus } from 'node:os'
import { benchCommandLine } from './command-line.ts'
import { benchFiles } from './files.ts'
import { benchLibrary } from './library.ts'
import { benchStress } from './stress.ts'
import { benchWindow } from './window.ts'

const BENCHES = {
  library: benchLibrary,
  'command-line': benchCommandLine,
  window: benchWindow,
  files: benchFiles,
  stress: benchStress,
}
const chosen = process.argv.slice(2)

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
for (const [name, run] of Object.entries(BENCHES)) if (chosen.length === 0 || chosen.includes(name)) await run()
