import { readFileSync } from 'node:fs'
import path from 'node:path'
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { checkMetadata } from 'app-builder-lib/out/util/packageMetadata.js'
import { expect, test } from 'vitest'
import manifest from '../../package.json'
import { PROJECT } from '../support/cli.ts'

const NO_LOG = { isEnabled: false }
const config = await getConfig(PROJECT, null, null)

test('electron-builder finds its configuration, which fits its schema', async () => {
  expect(config.appId).toBe(manifest.desktopName.replace(/\.desktop$/, ''))
  await expect(validateConfiguration(config, NO_LOG)).resolves.toBeUndefined()
  await expect(validateConfiguration({ ...config, electronFuses: { runAsNod: false } }, NO_LOG)).rejects.toThrow()
})

test('electron-builder accepts the manifest, which names one Electron for a clone and for an installed package', () => {
  expect(() => checkMetadata(manifest, manifest, 'package.json', 'package.json')).not.toThrow()
  expect(manifest.optionalDependencies).toEqual({ electron: manifest.devDependencies.electron })
})

test('the icon is a PNG large enough for every system', () => {
  const png = readFileSync(path.join(PROJECT, config.icon))
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1024, 1024])
})

test('the lock file holds no download address', () => {
  expect(readFileSync(path.join(PROJECT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"')
})
