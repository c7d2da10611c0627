import type { Span } from '../text/span.ts'
import { locate } from './layout.ts'

/** Each part as typed, without its delimiter. An absent part is `null`, an empty one `''`. */
export interface Parts {
  scheme: string | null
  userinfo: string | null
  host: string | null
  port: string | null
  path: string
  query: string | null
  fragment: string | null
}

function typed(text: string, span: Span | null): string | null {
  return span && text.slice(span.from, span.to)
}

/** Cuts any text into the parts of a URL, and normalises nothing. */
export function split(text: string): Parts {
  const layout = locate(text)
  return {
    scheme: typed(text, layout.scheme),
    userinfo: typed(text, layout.userinfo),
    host: typed(text, layout.host),
    port: typed(text, layout.port),
    path: text.slice(layout.path.from, layout.path.to),
    query: typed(text, layout.query),
    fragment: typed(text, layout.fragment),
  }
}
