import { streamDecoder } from '../encoding/charset.ts'
import { MAX_TEXT_LENGTH } from '../text/limits.ts'

/** What decoding leaves of bytes that are not UTF-8, and of UTF-16 without a byte order mark. */
export const NOT_TEXT = /[\0\ufffd]/

/** A file's text, piece by piece, with every kind of line break as LF. */
export async function* textChunks(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decode: ReturnType<typeof streamDecoder> | undefined
  let endedInReturn = false
  for await (const chunk of bytes) {
    const text = (decode ??= streamDecoder(chunk))(chunk)
    const rest = endedInReturn && text.startsWith('\n') ? text.slice(1) : text
    endedInReturn = text.endsWith('\r')
    yield rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest
  }
  yield decode?.() ?? ''
}

/** Cuts pieces of text into whole lines. */
export class LineSplitter {
  #unfinished = ''

  push(text: string): string[] {
    const lines = text.split('\n')
    // Past the limit a line is refused whatever follows, so the rest of it is not kept.
    lines[0] = this.#unfinished.length > MAX_TEXT_LENGTH ? this.#unfinished : this.#unfinished + lines[0]
    this.#unfinished = lines.pop()!
    return lines
  }

  end(): string[] {
    return this.#unfinished ? [this.#unfinished] : []
  }
}
