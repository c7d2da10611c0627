import { execFileSync, execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { PROJECT } from '../support/cli.ts'
import { expect, test, userOf } from '../support/window.ts'

const TSC = path.join(PROJECT, 'node_modules/typescript/bin/tsc')
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund'

const TYPED_USE = `
import { inspect, set, UrloupeError, type Report } from 'urloupe'

export const report: Report = inspect(set('https://a.example/?q=1', 'q', '2'))
export const code = (error: unknown) => (error instanceof UrloupeError ? error.code : undefined)
// @ts-expect-error A type that failed to resolve would let this pass.
export const host: number = report.parts.host
`

let scratch
let env

const run = (cwd, command) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

/** A repository of the files as they are now, committed or not, with nothing installed or built. */
function cleanClone(name) {
  const clone = path.join(scratch, name)
  const files = run(PROJECT, 'git ls-files -z --cached --others --exclude-standard').split('\0')
  for (const file of files.filter((name) => name && existsSync(path.join(PROJECT, name)))) {
    cpSync(path.join(PROJECT, file), path.join(clone, file))
  }
  run(clone, 'git init -q && git add -A')
  run(clone, 'git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -q -m Test')
  return clone
}

function projectWith(name, source) {
  const project = path.join(scratch, name)
  mkdirSync(project)
  writeFileSync(path.join(project, 'package.json'), '{ "type": "module" }')
  run(project, `${INSTALL} "${source}"`)
  return project
}

async function expectAllToWork(project, page) {
  const node = (...args) => execFileSync(process.execPath, args, { cwd: project, env, encoding: 'utf8' })
  expect(run(project, 'npm exec --no -- urloupe get host https://a.example/')).toBe('a.example\n')
  expect(node('-e', "import('urloupe').then(({ set }) => console.log(set('?a=%7e', 'b', '2')))")).toBe('?a=%7e&b=2\n')

  writeFileSync(path.join(project, 'use.ts'), TYPED_USE)
  for (const [module, moduleResolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    const compilerOptions = { module, moduleResolution, strict: true, skipLibCheck: false, lib: ['es2022'], types: [] }
    writeFileSync(path.join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
    expect(node(TSC, '--noEmit')).toBe('')
  }

  const command = spawn(process.execPath, ['node_modules/urloupe/out/main/cli.js'], { cwd: project, env })
  const ended = once(command, 'exit')
  try {
    await page.goto(/http:\S+/.exec(String(await once(command.stderr, 'data')))[0])
    const user = userOf(page)
    await expect(user.box('URL')).toBeFocused()
    await user.paste('https://a.example/?installed=caf%C3%A9')
    await expect(user.row('installed')).toContainText('café')
  } finally {
    command.kill()
    await ended
  }
}

test.describe.configure({ timeout: 600_000 })

test.beforeAll(() => {
  // Windows may give the temporary folder by a short name, whose tilde a git URL would escape.
  scratch = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'urloupe-test-')))
  // `npm test` lends its children the checkout's programs, which would hide one that a clean install lacks.
  const PATH = process.env.PATH.split(path.delimiter).filter(
    (folder) => !folder.startsWith(path.join(PROJECT, 'node_modules')),
  )
  const inherited = Object.entries(process.env).filter(([name]) => !/^(?:path|npm_config_local_prefix)$/i.test(name))
  // With a browser that does not exist, no binary is downloaded and the command prints its address.
  env = {
    ...Object.fromEntries(inherited),
    PATH: PATH.join(path.delimiter),
    URLOUPE_BROWSER: 'none',
    XDG_CONFIG_HOME: scratch,
  }
})

test.afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

test('the tarball that a clean clone packs gives the command, the typed library and the window', async ({ page }) => {
  const clone = cleanClone('to-pack')
  const project = projectWith('from-tarball', path.join(clone, run(clone, 'npm pack').trim().split('\n').at(-1)))
  expect(readdirSync(path.join(project, 'node_modules/urloupe'))).toContain('LICENSE')
  expect(existsSync(path.join(project, 'node_modules/urloupe/electron/icon.png'))).toBe(true)
  const licenses = (part) => readFileSync(path.join(project, 'node_modules/urloupe/out', part, 'licenses.md'), 'utf8')
  expect(licenses('main')).toContain('whatwg-url')
  expect(licenses('renderer')).toContain('SIL OPEN FONT LICENSE')
  await expectAllToWork(project, page)
})

test('a git URL gives the command, the typed library and the window', async ({ page }) => {
  await expectAllToWork(projectWith('from-git', `git+${pathToFileURL(cleanClone('to-install'))}`), page)
})

test('a git URL installs the command globally', () => {
  const prefix = path.join(scratch, 'global')
  run(
    scratch,
    `${INSTALL} --global --install-links --prefix "${prefix}" "git+${pathToFileURL(cleanClone('to-share'))}"`,
  )
  const command = path.join(prefix, process.platform === 'win32' ? '' : 'bin', 'urloupe')
  expect(run(scratch, `"${command}" get host https://a.example/`)).toBe('a.example\n')
})
