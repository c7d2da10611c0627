const URL_IN_PROSE =
  /(?<![a-z\d])(?:(?:jdbc:)?[a-z][a-z\d+.-]{0,30}:\/\/|mailto:|www\.(?=[\w-]+\.\w))[^\s<>"“”«»`。、，]+/gi
const OPENERS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' }

/** A bracket that the URL itself opened is its own, as in `?a[]=1` and `/Mercury_(planet)`. */
function withoutSurroundings(found: string, before: string | undefined): string {
  let url = before === "'" ? found.split("'", 1)[0]! : found
  const open: Record<string, number> = { '(': 0, '[': 0, '{': 0 }
  for (const { 0: bracket, index } of url.matchAll(/[()[\]{}]/g)) {
    const opener = OPENERS[bracket]
    if (!opener) open[bracket]!++
    else if (open[opener]!-- === 0) {
      url = url.slice(0, index)
      break
    }
  }
  return url.replace(/(?<![.,;:!?'\\])[.,;:!?'\\]+$/, '')
}

/** The URLs in running text, each whole. */
export function urlsInProse(text: string): string[] {
  const urls: string[] = []
  URL_IN_PROSE.lastIndex = 0
  for (let match; (match = URL_IN_PROSE.exec(text));) {
    const url = withoutSurroundings(match[0], text[match.index - 1])
    // What was cut off may hold the next one, as in `[https://a](https://b)`.
    URL_IN_PROSE.lastIndex = match.index + Math.max(url.length, 1)
    if (!/(?:\/\/|mailto)$/.test(url)) urls.push(url.replace(/^[\w.-]*[.-](?=https?:)/i, ''))
  }
  return urls
}
