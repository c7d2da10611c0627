import { applySplices } from '../../shared/text/splice.ts'

/** Every node of a report's tree, or of the codec's own. */
export function flattened(nodes) {
  return nodes.flatMap((node) => [node, ...flattened(node.children ?? [])])
}

export function named(report, name) {
  return flattened(report.tree).find((node) => node.name === name)
}

export function edited(node, splices) {
  return applySplices(rootText(node), splices)
}

function rootText(node) {
  return node.parent ? rootText(node.parent) : node.layer.source.text
}

export const escaped = encodeURIComponent
export const base64 = (data) => Buffer.from(data).toString('base64')
export const base64url = (data) => Buffer.from(data).toString('base64url')

export function jwt(claims, header = { alg: 'RS256' }) {
  return `${base64url(JSON.stringify(header))}.${base64url(JSON.stringify(claims))}.c2lnbmF0dXJl`
}

/** The code of the refusal that a call ends in. */
export function refusalOf(call) {
  try {
    return `no refusal: ${call()}`
  } catch (error) {
    return error.name === 'UrloupeError' ? error.code : error
  }
}
