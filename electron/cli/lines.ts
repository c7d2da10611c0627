import { createReadStream } from 'node:fs'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { t } from '../../shared/messages/en.ts'
import { printable } from '../../shared/text/invisible.ts'
import { MAX_TEXT_LENGTH } from '../../shared/text/limits.ts'
import { CallError } from './call.ts'

/** The lines of a file or of standard input, a batch at a time, without their line breaks. */
export async function* readLines(file: string | undefined): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined
  let unfinished = ''
  let endedInReturn = false
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8')
      const text = decoder.decode(chunk, { stream: true })
      const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n')
      if (endedInReturn && text.startsWith('\n')) lines.shift()
      endedInReturn = text.endsWith('\r')
      // Past the limit a line is refused whatever follows, so the rest of it is not kept.
      lines[0] = unfinished.length > MAX_TEXT_LENGTH ? unfinished : unfinished + lines[0]
      unfinished = lines.pop()!
      yield lines
    }
  } catch (error) {
    throw new CallError(t.cli.unreadableFile(printable(file ?? 'stdin'), printable((error as Error).message)))
  }
  unfinished += decoder?.decode() ?? ''
  if (unfinished) yield [unfinished]
}
