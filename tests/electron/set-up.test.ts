import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { inScratchFolder, PROJECT } from '../support/cli.ts'

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    writeFileSync(path.join(folder, name), text, { mode: 0o755 })
  }
}

/** The package as npm installs it, beside a mock of Electron's whose installer leaves a mark and fails. */
const withPackage = (use) =>
  inScratchFolder((folder) => {
    for (const name of ['package.json', 'out/main', 'electron/install']) {
      cpSync(path.join(PROJECT, name), path.join(folder, name), { recursive: true })
    }
    const installer = "require('fs').writeFileSync(__dirname + '/tried', ''); process.exit(1)"
    write(folder, { 'node_modules/electron/install.js': installer, 'node_modules/electron/index.js': installer })
    return use(folder, () => existsSync(path.join(folder, 'node_modules/electron/tried')))
  })

describe("getting Electron's binary", () => {
  const postinstall = (cwd, env = {}) =>
    spawnSync(process.execPath, ['electron/install/get-electron.js'], {
      cwd,
      env: { ...process.env, URLOUPE_BROWSER: undefined, npm_lifecycle_event: 'postinstall', ...env },
    }).status

  test('is tried at install, which goes on if it fails or the package is absent', () =>
    withPackage((folder, wasTried) => {
      expect([postinstall(folder), wasTried()]).toEqual([0, true])
      rmSync(path.join(folder, 'node_modules'), { recursive: true })
      expect(postinstall(folder)).toBe(0)
    }))

  test('is left out where a browser is chosen, and in a clone until npm start', () =>
    withPackage((folder, wasTried) => {
      postinstall(folder, { URLOUPE_BROWSER: 'chromium' })
      write(folder, { 'electron/main.ts': '' })
      postinstall(folder)
      expect(wasTried()).toBe(false)
      postinstall(folder, { npm_lifecycle_event: 'prestart' })
      expect(wasTried()).toBe(true)
    }))
})

// The mock of the binary is a shell script, and only on Linux does an empty PATH hide every browser.
describe.runIf(process.platform === 'linux')('the command', () => {
  function open(folder, binary) {
    if (binary) {
      write(folder, {
        'node_modules/electron/path.txt': 'mock',
        'node_modules/electron/dist/mock': `#!/bin/sh\n${binary}`,
      })
    }
    const env = { PATH: '', XDG_CONFIG_HOME: folder, ELECTRON_RUN_AS_NODE: '1', LANG: 'C' }
    return spawn(process.execPath, ['out/main/cli.js', 'a=1'], { cwd: folder, env })
  }

  async function saidUntilAddress(command) {
    let said = ''
    for await (const chunk of command.stderr) if ((said += chunk).includes('http://127.0.0.1:')) break
    command.kill()
    return said
  }

  test('never downloads the binary', () =>
    withPackage(async (folder, wasTried) => {
      expect(await saidUntilAddress(open(folder))).toContain('http://127.0.0.1:')
      expect(wasTried()).toBe(false)
    }))

  test('starts the binary as Electron, with the package and the text', () =>
    withPackage(async (folder) => {
      expect(await once(open(folder, 'echo "$ELECTRON_RUN_AS_NODE|$*" > called'), 'exit')).toEqual([0, null])
      expect(readFileSync(path.join(folder, 'called'), 'utf8')).toBe(`|${folder}/ -- a=1\n`)
    }))

  test('says why the binary cannot start, and goes on without it', () =>
    withPackage(async (folder) => {
      const said = await saidUntilAddress(open(folder, 'echo No usable sandbox >&2; kill -KILL $$'))
      expect(said).toMatch(/No usable sandbox\n.*http:\/\/127\.0\.0\.1:/)
    }))
})

test('a build is needed once an output is missing, or a source has changed or gone', () =>
  inScratchFolder((cwd) => {
    const sources = ['electron/a.ts', 'renderer/a.ts', 'shared/url/a.ts']
    const outputs = ['out/main/cli.js', 'out/preload/preload.cjs', 'out/renderer/index.html', 'out/types/index.d.ts']
    const isBuilt = () =>
      spawnSync(process.execPath, [path.join(PROJECT, 'electron/install/is-built.js')], { cwd }).status === 0
    const date = (names, seconds) => names.forEach((name) => utimesSync(path.join(cwd, name), seconds, seconds))
    const changes = [
      () => {},
      () => rmSync(path.join(cwd, outputs[2])),
      () => write(cwd, { [sources[2]]: 'changed' }),
      () => rmSync(path.join(cwd, sources[2])),
    ]
    const answers = changes.map((change) => {
      write(cwd, Object.fromEntries([...sources, ...outputs].map((name) => [name, ''])))
      date([...sources, ...sources.map(path.dirname), 'shared'], 1e9)
      date(outputs, 1e9 + 10)
      change()
      return isBuilt()
    })
    expect(answers).toEqual([true, false, false, false])
  }))
