import { decodeBase64, STANDARD } from '../encoding/base64.ts'
import { readBytes } from '../encoding/bytes.ts'
import { unescapeBytes } from '../encoding/percent-decode.ts'

/** Undoes the transfer encoding of a mail's text parts (RFC 2045 section 6), and passes other lines on. */
export function mailDecoder(take: (line: string, at: number) => void): {
  push(line: string, at: number): void
  end(): void
} {
  let encoding: string | undefined
  let isText = true
  let inBody = false
  let held = ''
  let heldAt = 0

  function end(): void {
    const bytes = encoding === 'base64' && isText ? decodeBase64(held, STANDARD.marks) : undefined
    const text =
      encoding === 'base64'
        ? readBytes(bytes ?? '')
        : held.replace(/(?:=[\dA-F]{2}){1,100000}/g, (run) => readBytes(unescapeBytes(run.replaceAll('=', '%'))))
    if (held) take(text, heldAt)
    held = ''
  }

  function push(line: string, at: number): void {
    if (encoding && line.startsWith('--') && !line.includes(' ') && (encoding === 'base64' || !held)) {
      end()
      encoding = undefined
      inBody = false
    }
    if (!inBody) {
      encoding = /^Content-Transfer-Encoding: *(quoted-printable|base64)/i.exec(line)?.[1]!.toLowerCase() ?? encoding
      if (/^Content-Type:/i.test(line)) isText = /text\//i.test(line)
      inBody = !!encoding && line === ''
      return take(line, at)
    }
    if (!held) heldAt = at
    if (encoding === 'base64') held += isText ? line.trim() : ''
    else held += line.replace(/=$/, '')
    if (encoding !== 'base64' && !line.endsWith('=')) end()
  }

  return { push, end }
}
