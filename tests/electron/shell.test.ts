import { once } from 'node:events'
import { request } from 'node:http'
import path from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readArgument } from '../../electron/argument.ts'
import { appWindowSwitches, browserCandidates } from '../../electron/launch/browsers.ts'
import { serveRenderer } from '../../electron/launch/server.ts'
import { menuTemplate } from '../../electron/menu.ts'
import { allowsPermission, allowsRequest, argumentOf, assetFor, isOwnAddress, textFrom } from '../../electron/policy.ts'
import { COMMANDS } from '../../shared/shell/commands.ts'
import { PROJECT, RENDERER } from '../support/cli.ts'

test.each([
  ['app://urloupe/assets/index.js', true],
  ['blob:app://urloupe/1234', true],
  ['app://urloupe.example/', false],
  ['https://example.com/app://urloupe/', false],
  ['blob:https://example.com/1', false],
  ['file:///etc/hosts', false],
  ['ws://127.0.0.1/', false],
])('a request for %s is allowed: %s', (url, isAllowed) => {
  expect(allowsRequest(url)).toBe(isAllowed)
})

test('only the app itself may send, and only copying is permitted', () => {
  expect([isOwnAddress('app://urloupe/'), isOwnAddress('about:blank'), isOwnAddress(undefined)]).toEqual([
    true,
    false,
    false,
  ])
  expect(['clipboard-sanitized-write', 'clipboard-read', 'openExternal'].map(allowsPermission)).toEqual([
    true,
    false,
    false,
  ])
})

test('assets are confined to the built renderer', () => {
  expect(assetFor('root', '/')).toEqual({ file: path.join('root', 'index.html'), type: 'text/html; charset=utf-8' })
  const outside = [
    '/../main/main.js',
    '/%2e%2e/main/main.js',
    '/a\\..\\..\\main.js',
    '//host/a.js',
    '/C:/a.js',
    '/a.exe',
  ]
  expect(outside.filter((name) => assetFor('root', name))).toEqual([])
})

test.each([
  [['electron', '.', '--', '-x=1'], false, '-x=1'],
  [['electron', '--inspect=0', '.', 'https://a.example'], false, 'https://a.example'],
  [['electron', '.'], false, undefined],
  [['urloupe', '--flag', 'a=1'], true, 'a=1'],
])('the argument of %j is found', (argv, isPackaged, text) => {
  expect(argumentOf(argv, isPackaged)).toBe(text)
})

test('an argument is the file of that name, or else a text', async () => {
  expect(await readArgument('LICENSE', PROJECT)).toEqual({ name: 'LICENSE', base64: expect.stringMatching(/^TUlU/) })
  expect(await readArgument('docs', PROJECT)).toEqual({ text: 'docs' })
})

test('a second instance can send only text', () => {
  expect([{ text: 'a' }, { text: 1 }, null].map(textFrom)).toEqual(['a', undefined, undefined])
})

test('the menu runs every command, with no native undo, and has an app menu on macOS', () => {
  const run = []
  const template = menuTemplate('darwin', (id) => run.push(id))
  const items = template.flatMap(({ submenu }) => submenu ?? [])
  for (const item of items) item.click?.()
  expect(run.toSorted()).toEqual(COMMANDS.map(({ id }) => id).toSorted())
  expect(items.map(({ role }) => role)).toEqual(expect.not.arrayContaining(['undo']))
  expect([template[0].role, menuTemplate('linux', String)[0].role]).toEqual(['appMenu', 'fileMenu'])
})

test("Chromium's sandbox is off for root alone", () => {
  expect([true, false].map((isRoot) => appWindowSwitches('a', 'p', isRoot).includes('--no-sandbox'))).toEqual([
    true,
    false,
  ])
})

test('browsers are looked for where each system installs them', () => {
  expect(browserCandidates('linux', { PATH: '/a::/b' })).toContain('/b/google-chrome')
  expect(browserCandidates('darwin', {})).toContain('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome')
  expect(browserCandidates('win32', { PROGRAMFILES: 'C:\\P' })).toContain(
    'C:\\P\\Microsoft\\Edge\\Application\\msedge.exe',
  )
})

describe('the loopback server', () => {
  async function serving(argument) {
    const server = await serveRenderer(RENDERER, argument)
    onTestFinished(server.close)
    const { hostname, port, hash } = new URL(server.address)
    async function ask(target, options = {}) {
      const [response] = await once(request({ hostname, port, path: target, ...options }).end(), 'response')
      return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join('') }
    }
    return { ask, hostname, token: hash.slice(1, 33) }
  }

  test('serves the page with its policy, on loopback', async () => {
    const { ask, hostname } = await serving()
    expect(hostname).toBe('127.0.0.1')
    expect((await ask('/')).headers['content-security-policy']).toContain("default-src 'none'")
  })

  test('hands over the argument once, and only at its address', async () => {
    const { ask, token } = await serving({ text: 'a' })
    expect((await ask(`/shell/${'0'.repeat(32)}/argument.js`)).status).toBe(404)
    expect((await ask(`/shell/${token}/argument.js`)).body).toBe('export default {"text":"a"}')
    expect((await ask(`/shell/${token}/argument.js`)).status).toBe(404)
  })

  test('refuses other methods, other host names and paths outside', async () => {
    const { ask } = await serving()
    const replies = [ask('/', { method: 'POST' }), ask('/', { headers: { host: 'a.example' } }), ask('/../main/cli.js')]
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([404, 404, 404])
  })
})
