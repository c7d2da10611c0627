import { VERBATIM } from '../../encoding/syntax.ts'
import { sliceOf } from '../../text/span.ts'
import { locate, type Layout } from '../../url/layout.ts'
import type { Part } from '../../url/part.ts'
import { urlParts } from '../../url/url-parts.ts'
import type { Structure, Unwrapper } from '../unwrapper.ts'
import { wrapperOf } from '../wrappers.ts'

const EVIDENCE = [
  /^[a-z][a-z\d+.-]{1,40}:\/\/[^\s/?#]*(?:[/?#]|\s*$)/i,
  /^(?:mailto:[^\s@]*[@?]|data:[\w/+.;= -]*,|jdbc:\w+:|(?:blob|view-source):https?:|intent:#|magnet:\?)/i,
  // RFC 8252 section 7.1: an app's own scheme is a reversed domain.
  /^[a-z][\w-]*(?:\.[\w-]+){1,9}:\/\w/i,
  /^(?:\/\/[\w-]+|www)(?:\.[\w-]+){1,9}(?::\d+)?\/\S*$/i,
  // Without `www` or slashes, the ending must be that of a domain and not of a file.
  /^(?:[a-z\d-]+\.){1,9}(?:com|org|net|edu|gov|info|app|dev|example|(?!js|ts|py|md|sh|rb|gz)[a-z]{2})\/\S*$/,
  // A relative URL shows itself by a parameter after its path.
  /^(?:\/[^\s?#]*|[\w.~-]+[/.][^\s?#=]*)?(?:\?&?|#[/!]*(?:[^\s?=]*\?)?)[\w.[\]%-]+=/,
]
/** OAuth scopes and log lines list several. */
const SEVERAL = /^[^?#]*(?:\s[a-z]+:|,(?:https?:)?)\/\//i

/** No server takes a longer path, and each embedded URL repeats the segments of those inside it. */
const LONGEST_EMBEDDING = 8192

/** Archives and proxies put a URL into the path unescaped, and the query then belongs to it too. */
function embeddedUrl(text: string, layout: Layout): Part | undefined {
  const isShort = layout.path.to - layout.path.from <= LONGEST_EMBEDDING
  const index = layout.host && isShort ? sliceOf(text, layout.path).search(/\/https?:\/\//i) : -1
  if (index === -1) return undefined
  const { to } = layout.query ?? layout.path
  return { from: layout.path.from + index + 1, to, kind: 'target', syntax: VERBATIM, opaque: true, transparent: true }
}

/** A URL with all its parts, and the one that it wraps where that is in no single part. */
export function readUrl(text: string): Required<Pick<Structure, 'layout'>> & Structure {
  const layout = locate(text)
  const wrapper = wrapperOf(text, layout)
  const parts = () => {
    const target = wrapper ? wrapper.target?.(text, layout) : embeddedUrl(text, layout)
    if (!target) return urlParts(text, layout)
    // What reads as its own parameters is then the link's, with the wrapper's ending stuck to the last.
    const own =
      target.to < layout.to && wrapper?.hosts.length
        ? urlParts(text, layout).map((part) => ({ ...part, list: undefined }))
        : urlParts(text, layout)
    return [...own, target]
  }
  return { parts, layout, wrapper }
}

/** In a nested URL the parameters stand directly under the value, and absent parts are left out but for the fragment, which may get parameters back. */
export const url: Unwrapper = {
  id: 'url',
  open({ text }, { forced, name }) {
    if (!forced) {
      if (!/[/:?#]/.test(text) || !EVIDENCE.some((pattern) => pattern.test(text))) return undefined
      if (SEVERAL.test(text) || (name === 'scope' && text.includes(' '))) return undefined
    }
    const { parts, layout, wrapper } = readUrl(text)
    const all = parts(Infinity)
    const isShown = (part: Part) =>
      part.kind !== 'query' &&
      (!part.absent || part.kind === 'fragment') &&
      (part.kind !== 'path' || part.to > part.from)
    return { parts: () => all.filter(isShown), layout, wrapper, list: all.find((part) => part.kind === 'query')?.list }
  },
}
