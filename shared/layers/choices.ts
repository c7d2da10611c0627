import { encodeBase64, URL_SAFE } from '../encoding/base64.ts'
import { splicesBetween, type Splice } from '../text/splice.ts'
import { upwardFrom, type Choices, type Node } from './node.ts'
import { holdsBytes, lift, outwardFrom } from './source.ts'
import type { UnwrapperId } from './unwrapper.ts'

/** The readings that a user can force on a value. */
export const FORCEABLE = {
  url: ['url'],
  form: ['form'],
  percent: ['percent'],
  json: ['json'],
  xml: ['xml'],
  jwt: ['jwt'],
  base64: ['base64'],
  base64url: ['base64url'],
  deflate: ['base64', 'deflate'],
} as const satisfies Partial<Record<UnwrapperId, readonly UnwrapperId[]>>

/** Choices that keep a node and all above it read as they are now, even if an edit takes the evidence away. */
export function pinsFor(node: Node): Choices {
  const opened = upwardFrom(node).filter(({ parent, reading }) => parent && reading)
  return new Map(opened.map(({ key, choice, reading }) => [key, { ...choice, reading: reading!.chain }]))
}

/** Rewrites the nearest standard Base64 around a node as Base64url, and gives the reading that keeps it so. */
export function toBase64url(node: Node): { owner: Node; reading: UnwrapperId[]; splices: Splice[] } | undefined {
  const owner = upwardFrom(node).find(({ reading }) => reading?.chain.includes('base64'))
  if (!owner) return undefined
  const { chain, source } = owner.reading!
  const inward = outwardFrom(source).reverse()
  const bytes = inward.slice(inward.indexOf(owner.value)).find(holdsBytes)!
  const digits = bytes.outer!.source
  const splices = lift(digits, splicesBetween(digits.text, encodeBase64(bytes.text, URL_SAFE)))
  return { owner, reading: [...chain.slice(0, chain.indexOf('base64')), 'base64url'], splices }
}
