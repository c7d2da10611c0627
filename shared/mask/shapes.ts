import type { t } from '../messages/index.ts'
import type { Span } from '../text/span.ts'

export type SecretKind = keyof typeof t.mask.kinds

export interface Spotted extends Span {
  readonly kind: SecretKind
}

export const PLACEHOLDER = /^MASKED-\d+$/

/** As it is sent, or as JSON lists it. */
const COOKIE_HEADER = /\bcookie(?:: ?|"\s*:\s*"|"\s*,\s*"value"\s*:\s*")([^\r\n"']+)/gi

/** The secret is the first group, at the end of the match. */
const SHAPES: readonly [SecretKind, RegExp][] = [
  ['key', /(-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*)/g],
  ['token', /(?<![\w-])(eyJ[\w-]{8}[\w-]*\.[\w.-]{4}[\w.-]*)/g],
  ['token', /\b(?:Bearer|(?<=Authorization:\s?)Basic)[ +]([\w.~+/=-]{4}[\w.~+/=-]*)/g],
  [
    'key',
    /((?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30}[\w-]*|\b(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_(?:live|test)_|sk-|npm_|SG\.)[\w.-]{16}[\w.-]*)/g,
  ],
  ['session', COOKIE_HEADER],
  ['token', /\bbot(\d{6}\d*:[\w-]{20}[\w-]*)/g],
  ['password', /(?:pass(?:word|wd)?|pwd|secret|token|api[_-]?key)["']? ?[=:] ?["']?([^\s"'&;,]+)/gi],
  ['password', /(?:\s-u|--user)[ +]["']?[^\s:]+:([^\s"']+)/g],
  ['password', /:\/\/[^\s/:@]*:([^\s/]{1,200})(?=@)/g],
  [
    'email',
    /(?<![\p{L}\p{N}._%+-])((?:\p{L}')?[\p{L}\p{N}._%+-]{1,64}(?:@|%40)(?!\dx\.)(?:[\p{L}\p{N}-]{1,255}\.){1,127}\p{L}{2,255})/gu,
  ],
]

const RUN = /[\w+/~-]{12}[\w+/~-]*={0,2}/g
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i

/** Words that are run together have long clusters of consonants too, but still their share of vowels. */
function isUnpronounceable(word: string): boolean {
  if (word.length >= 10 && word !== word.toUpperCase()) return word.replace(/[^aeiouy]/gi, '').length < word.length / 5
  return /[^aeiouy]{5}|^[^aeiouy]+$|q[^u]|[jx][^aeiouptcs]/i.test(word)
}

/** The share of a text's letters and digits that are in no word. Words stand apart, or are joined as in camelCase. */
function gibberish(text: string): number {
  let odd = 0
  let all = 0
  for (const [piece] of text.matchAll(/[A-Za-z\d]+/g)) {
    const words = piece.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)!
    const isGlued = words.length > 2
    for (const word of words) {
      if (/\d/.test(word) ? isGlued : word.length < 4 ? isGlued : isUnpronounceable(word)) odd += word.length
    }
    all += piece.length
  }
  return all < 12 ? 0 : odd / all
}

/** Judged on the safe side: a random ID that is no secret is hidden too. */
function looksRandom(run: string): boolean {
  const sample = run.slice(0, 500)
  if (UUID.test(sample) || gibberish(sample) >= (sample.length < 16 ? 0.5 : 0.42)) return true
  const isRandom = (piece: string) =>
    piece.length >= 32 || (piece.length >= 20 && /\d/.test(piece) && /[a-z]/i.test(piece)) || gibberish(piece) >= 0.5
  return sample.match(/[A-Za-z\d]{12}[A-Za-z\d]*/g)?.some(isRandom) ?? false
}

function matchesOf(kind: SecretKind, pattern: RegExp, text: string, spotted: Spotted[]): Spotted[] {
  pattern.lastIndex = 0
  for (let match; (match = pattern.exec(text));)
    spotted.push({ kind, from: pattern.lastIndex - match[1]!.length, to: pattern.lastIndex })
  return spotted
}

/** In a request or a document that was pasted whole, a cookie's `=` is taken for a parameter's, and cuts it in two. */
export function spotCookies(whole: string): Spotted[] {
  return /["\s]/.test(whole) ? matchesOf('session', COOKIE_HEADER, whole, []) : []
}

/** What in a text is a secret by its looks, whatever its name. */
export function spotSecrets(text: string, judgesRandomness = true): Spotted[] {
  const spotted: Spotted[] = []
  if (text.length < 6) return spotted
  for (const [kind, pattern] of /[^a-z/.]/.test(text) ? SHAPES : []) {
    // Its pattern is the slowest by far, as it starts at every letter.
    if (kind === 'email' && !text.includes('@') && !text.includes('%40')) continue
    matchesOf(kind, pattern, text, spotted)
  }
  for (let run; judgesRandomness && (run = RUN.exec(text));) {
    if (looksRandom(run[0].replace(/MASKED-\d+/g, '-')))
      spotted.push({ kind: 'random', from: run.index, to: RUN.lastIndex })
  }
  return spotted
}
