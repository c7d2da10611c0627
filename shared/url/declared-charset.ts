import { findCharset, UTF8, type Charset } from '../encoding/charset.ts'

/** Such a parameter stands near the start, and this is asked once for each unreadable value. */
const SEARCHED_LENGTH = 4000

/** The legacy charset that a URL names for itself, as search engines do with `ie=Shift_JIS`. It is never applied unasked. */
export function declaredCharset(text: string): Charset | undefined {
  const [, label = ''] =
    /(?:^|[?&])(?:ie|ei|charset|encoding|enc|_charset_)=([\w.-]+)/i.exec(text.slice(0, SEARCHED_LENGTH)) ?? []
  const charset = findCharset(label)
  return charset === UTF8 ? undefined : charset
}
