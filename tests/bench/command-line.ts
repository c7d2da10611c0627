import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { CLI, inScratchFolder } from '../support/cli.ts'
import { generatedUrl, urlSets } from './inputs.ts'
import { interleaved, printTable, timed } from './measure.ts'

const PLAIN_SCRIPT = `const lines = require('fs').readFileSync(process.argv[1], 'utf8').trim().split('\\n')
console.log(lines.map((line) => new URL(line).hostname).join('\\n'))`

const node = (...args) =>
  timed(() => execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: 1e9 }))

export function benchCommandLine() {
  return inScratchFolder(async (folder) => {
    const urls = Object.values(urlSets()).flat()
    const file = path.join(folder, 'urls.txt')
    writeFileSync(file, Array.from({ length: 100_000 }, (_, index) => urls[index % urls.length]).join('\n'))
    const url = generatedUrl(300, 8)
    const idle = ['-e', '']
    const rows = []
    for (const [name, peer, ours, theirs] of [
      ['get host, 100,000 URLs', 'a script on URL', ['get', 'host', '--file', file], ['-e', PLAIN_SCRIPT, file]],
      ['get host', "node -e ''", ['get', 'host', url], idle],
      ['get --param', "node -e ''", ['get', '--param', 'p1', url], idle],
      ['set', "node -e ''", ['set', url, 'p1=x'], idle],
      ['encode', "node -e ''", ['encode', url], idle],
      ['inspect', "node -e ''", ['inspect', url], idle],
    ]) {
      const [ourTime, theirTime] = await interleaved([node(CLI, ...ours), node(...theirs)], 11)
      rows.push([name, peer, ourTime, theirTime, ourTime / theirTime])
    }
    printTable('Command line (ms)', ['command', 'against', 'ours', 'theirs', 'times its time'], rows)
  })
}
