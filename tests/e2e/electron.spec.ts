import { once } from 'node:events'
import { createServer } from 'node:http'
import { _electron, expect, test } from '@playwright/test'
import { findElectron } from '../../electron/launch/electron-binary.ts'
import { PARTITION } from '../../electron/policy.ts'
import { PROJECT } from '../support/cli.ts'
import { userOf } from '../support/window.ts'

const executablePath = findElectron()
const obstacle = !executablePath
  ? "Electron's binary is not installed (npx install-electron gets it)"
  : process.getuid?.() === 0 && "Electron's sandbox cannot start as root"

test(`the Electron shell starts, pastes, copies and blocks the network${obstacle ? `: skipped, as ${obstacle}` : ''}`, async () => {
  test.skip(!!obstacle, obstacle)
  let requests = 0
  const server = createServer((_, response) => response.end(String(requests++)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const app = await _electron.launch({ executablePath, args: [PROJECT, '--', 'https://a.example/?given=1'] })
  try {
    const user = userOf(await app.firstWindow())
    await expect(user.row('given')).toBeVisible()

    await app.evaluate(({ clipboard }) => clipboard.writeText('https://b.example/?q=%7e'))
    await user.press('Mod+a')
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
    await user.edit('q')
    await user.type('&')
    await user.button('Copy').click()
    await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('https://b.example/?q=%7e%26')

    // Once from the page, which its policy stops, and once from the session, which no policy binds.
    const address = `http://127.0.0.1:${server.address().port}/`
    await expect(user.page.evaluate((url) => fetch(url), address)).rejects.toThrow()
    const fromSession = ({ session }, [name, url]) => session.fromPartition(name).fetch(url)
    await expect(app.evaluate(fromSession, [PARTITION, address])).rejects.toThrow()
    expect(requests).toBe(0)
  } finally {
    await app.close()
    server.close()
  }
})
