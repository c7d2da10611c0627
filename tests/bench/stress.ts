import { fork } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { inScratchFolder } from '../support/cli.ts'
import { BUILT_SHAPES, FILE_SHAPES, RUN_SHAPES } from '../support/hostile.ts'
import { printTable } from './measure.ts'

const CAP = { time: 5000, megabytes: 1024 }
/** A job is ended at this multiple of the cap. */
const PATIENCE = 2

/** Gives one job after another to a process, and starts a new one after a job that was heavy. */
function runner(script) {
  let child
  const stop = () => void (child?.kill('SIGKILL'), (child = undefined))
  async function run(message) {
    child ??= fork(script, { execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
    const ended = new AbortController()
    const signal = AbortSignal.any([ended.signal, AbortSignal.timeout(CAP.time * PATIENCE)])
    child.once('exit', () => ended.abort()).send(message)
    const lost = () => [{ time: Infinity, megabytes: 0, fault: ended.signal.aborted ? 'crashed' : 'ended' }]
    const [result] = await once(child, 'message', { signal }).catch(lost)
    child.removeAllListeners('exit')
    if (result.fault || result.megabytes > CAP.megabytes / 2) stop()
    return result
  }
  return { run, stop }
}

/** `STRESS_LENGTH` sets the length of the input, and `STRESS_ONLY` is a pattern for `job: shape`. */
export function benchStress() {
  const length = Number(process.env.STRESS_LENGTH ?? 200_000)
  const only = new RegExp(process.env.STRESS_ONLY ?? '')
  return inScratchFolder(async (outDir) => {
    const ssr = fileURLToPath(new URL('stress-job.ts', import.meta.url))
    const rolldownOptions = { output: { entryFileNames: 'job.mjs', codeSplitting: false } }
    await build({
      configFile: false,
      logLevel: 'error',
      ssr: { noExternal: true },
      build: { ssr, outDir, rolldownOptions },
    })
    const { run, stop } = runner(path.join(outDir, 'job.mjs'))
    const file = path.join(outDir, 'input')
    const worst = new Map()
    const faults = []
    let count = 0
    for (const [shapes, jobs] of [
      [{ ...RUN_SHAPES, ...BUILT_SHAPES }, await run({})],
      [FILE_SHAPES, ['scan']],
    ]) {
      for (const [shape, make] of Object.entries(shapes)) {
        const chosen = jobs.filter((job) => only.test(`${job}: ${shape}`))
        if (chosen.length > 0) writeFileSync(file, make(length))
        for (const job of chosen) {
          const { time, megabytes, fault } = await run({ file, job })
          const row = [job, shape, time, megabytes, fault ?? '']
          if (fault || time > CAP.time || megabytes > CAP.megabytes) faults.push(row)
          if (process.env.V && (fault || time > +process.env.V || megabytes > CAP.megabytes))
            console.log(job, '|', shape, time | 0, megabytes | 0, fault ?? '')
          if (!(worst.get(job)?.[2] > time)) worst.set(job, row)
          count++
        }
      }
    }
    stop()
    const headings = ['job', 'input', 'ms', 'peak MB', '']
    printTable(`Stress: the slowest of ${count} runs on ${length} characters`, headings, [...worst.values()])
    printTable('Past 5 s or 1 GB, or failed', headings, faults)
    if (faults.length > 0) process.exitCode = 1
  })
}
