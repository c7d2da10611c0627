import { PERCENT } from '../encoding/percent.ts'
import { excerpt } from '../text/invisible.ts'
import { sliceOf } from '../text/span.ts'
import { credentialsOf } from '../url/credentials.ts'
import type { Layout } from '../url/layout.ts'
import { isDatabaseScheme } from '../url/schemes.ts'
import { check } from './check.ts'

const MALFORMED = /%(?![\da-f]{2})/i

/** The host that a reader takes, `true` if that is the right one, or `false` if it refuses the text. */
type Verdict = string | boolean

/** libpq ends the userinfo at the first `@` before any `/`, gives `?` and `#` no meaning there, and refuses a bad escape. */
function libpqVerdict(authority: string, password: string): Verdict {
  if (!/[@/]/.test(password)) return !MALFORMED.test(password)
  return excerpt(/^(?:[^@/]*@)?([^:/?,]*)/.exec(authority)![1]!)
}

function standardVerdict(text: string, { host, port }: Layout, password: string): Verdict {
  if (!/[/?#]/.test(password)) return true
  return port && /\D/.test(sliceOf(text, port)) ? false : excerpt(sliceOf(text, host!))
}

export const unescapedPassword = check({
  code: 'unescaped-password',
  severity: 'error',
  clause: 'RFC 3986, 3.2.1',
  explains: true,
  inUrl({ text, layout, scheme }) {
    const meant = layout && text.includes('@') && credentialsOf(text, layout)
    if (!meant) return undefined
    const password = sliceOf(text, meant.password)
    const offending = new Set(
      password.match(isDatabaseScheme(scheme) ? /[@:/?# [\]]|%(?![\da-f]{2})/gi : /[@/?# ]|%(?![\da-f]{2})/gi),
    )
    if (offending.size === 0 || /^\$?\{.*\}$/.test(password)) return undefined

    // One broken escape shows that nobody has escaped this password. Otherwise the escapes in it are taken for such.
    const insert = MALFORMED.test(password)
      ? PERCENT.encode(password)
      : password.replace(/[^%]+/g, (run) => PERCENT.encode(run))
    const libpq = scheme.startsWith('postgres') ? libpqVerdict(text.slice(meant.user.from), password) : undefined
    const split = { user: excerpt(sliceOf(text, meant.user)), host: excerpt(sliceOf(text, meant.hosts)) }
    return {
      at: meant.password,
      // Only some drivers, such as MongoDB's, mind the others.
      severity: [...offending].some((character) => '@/?#%'.includes(character)) ? 'error' : 'warning',
      fix: [{ ...meant.password, insert }],
      data: [[...offending], split, libpq, standardVerdict(text, layout, password)],
    }
  },
})
