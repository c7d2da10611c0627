import { readFile } from 'node:fs/promises'
import { ASSET_HEADERS } from '../shared/shell/csp.ts'
import { assetFor } from './policy.ts'

export interface Reply {
  readonly status: number
  readonly headers: Record<string, string>
  readonly body: Uint8Array<ArrayBuffer> | string
}

export const NOT_FOUND: Reply = { status: 404, headers: ASSET_HEADERS, body: '' }

export function found(type: string, body: Reply['body']): Reply {
  return { status: 200, headers: { ...ASSET_HEADERS, 'Content-Type': type }, body }
}

/** A file of the built renderer, the same for Electron's scheme and for the loopback server. */
export async function readAsset(root: string, requestPath: string): Promise<Reply> {
  const asset = assetFor(root, requestPath)
  const bytes = asset && (await readFile(asset.file).catch(() => undefined))
  return asset && bytes ? found(asset.type, new Uint8Array(bytes)) : NOT_FOUND
}
