import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Argument } from '../../shared/shell/bridge.ts'
import { argumentPath, greetingFragment } from '../../shared/shell/greeting.ts'
import { parseSettings } from '../../shared/shell/settings.ts'
import { found, NOT_FOUND, readAsset, type Reply } from '../assets.ts'

export const LOOPBACK = '127.0.0.1'

export interface RendererServer {
  /** The address to open. With an argument, it names the place where that can be had once. */
  readonly address: string
  close(): void
}

/** Serves the built renderer on loopback. It reads no request body and keeps no log. */
export async function serveRenderer(root: string, argument?: Argument): Promise<RendererServer> {
  const token = randomBytes(16).toString('hex')
  let pending = argument

  async function answer({ method, url = '', headers }: IncomingMessage): Promise<Reply> {
    // A page elsewhere can point its own name at loopback, but it cannot forge this header.
    if (method !== 'GET' || headers.host !== host) return NOT_FOUND
    if (url !== argumentPath(token) || pending === undefined) return readAsset(root, url)
    const script = `export default ${JSON.stringify(pending)}`
    pending = undefined
    return found('text/javascript; charset=utf-8', script)
  }

  const server = createServer((request, response) => {
    void answer(request).then(({ status, headers, body }) => response.writeHead(status, headers).end(body))
  })
  await once(server.listen(0, LOOPBACK), 'listening')
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`
  return {
    address: `http://${host}/${argument === undefined ? '' : greetingFragment({ settings: parseSettings(), token })}`,
    close: () => server.close().closeAllConnections(),
  }
}
