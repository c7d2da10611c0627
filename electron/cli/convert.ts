import { convert, unmarked, type Direction } from '../../shared/convert/convert.ts'
import { profileFor } from '../../shared/convert/profiles.ts'
import { remarksOn } from '../../shared/convert/remarks.ts'
import { charsetFor } from '../../shared/encoding/charset.ts'
import type { Command } from './call.ts'

export function commandTo(direction: Direction): Command {
  return async (words, { profile: id = 'rfc3986', charset }) => {
    const profile = id === 'iri' ? (await import('../../shared/convert/iri.ts')).IRI : profileFor(id)
    const settings = { profile, charset: charsetFor(charset) }
    const answer = (text: string, warn: (message: string) => void) => {
      const output = convert(unmarked(text), direction, settings)
      if (output.marks.length > 0) remarksOn(output, settings).forEach((remark) => warn(remark))
      return output.text
    }
    return { words, readsUrls: false, answer }
  }
}
