import type { Charset } from '../encoding/charset.ts'
import { decodePercent } from '../encoding/percent-decode.ts'
import { replacedAll } from '../text/replace.ts'
import { applySplices } from '../text/splice.ts'
import { sliceOf } from '../text/span.ts'
import { locate } from './layout.ts'
import { fragmentList, queryList } from './params.ts'

/** The whole URL decoded once, with `+` a space only where it is one. For reading: it may no longer parse the same. */
export function decodedUrl(text: string, charset?: Charset): string {
  const layout = locate(text)
  const lists = [queryList(text, layout), fragmentList(text, layout)].filter((list) => list !== undefined)
  const spaced = lists.map((list) => ({
    ...list,
    insert: replacedAll(sliceOf(text, list), '+', list.syntax.decode('+')),
  }))
  return decodePercent(applySplices(text, spaced), charset)
}
