import type { t } from '../messages/en.ts'
import type { Span } from '../text/span.ts'

export type SecretKind = keyof typeof t.mask.kinds

export interface Spotted extends Span {
  readonly kind: SecretKind
}

export const PLACEHOLDER = /^MASKED-\d+$/

/** The secret is the first group, at the end of the match. */
const SHAPES: readonly [SecretKind, RegExp][] = [
  ['key', /(-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*)/g],
  ['token', /(?<![\w-])(eyJ[\w-]{8,}\.[\w.-]{4,})/g],
  ['token', /\b(?:Bearer|Basic)[ +]([\w.~+/=-]{8,})/g],
  [
    'key',
    /((?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|\b(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_(?:live|test)_|sk-|npm_|SG\.)[\w.-]{16,})/g,
  ],
  ['token', /\bbot(\d{6,}:[\w-]{20,})/g],
  ['password', /(?:pass(?:word|wd)?|pwd|secret|token|api[_-]?key)["']? ?[=:] ?["']?([^\s"'&;,]+)/gi],
  ['password', /(?:\s-u|--user)[ +]["']?[^\s:]+:([^\s"']+)/g],
  ['password', /:\/\/[^\s/:@]*:([^\s/]{1,200})(?=@)/g],
  ['email', /(?<![\p{L}\p{N}._%+-])([\p{L}\p{N}._%+-]{1,64}(?:@|%40)(?!\dx\.)(?:[\p{L}\p{N}-]+\.)+\p{L}{2,})/gu],
]

const RUN = /[\w+/=~-]{12,}/g
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i

/** How often a text turns between small letters, capitals and digits: under 0.3 in words, over 0.5 at random. */
function restlessness(text: string): number {
  const kinds = text.replace(/[^A-Za-z\d]/g, '')
  return (kinds.match(/[A-Z][a-z]{2,}|[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) / kinds.length
}

/** Judged on the safe side: a random ID that is no secret is hidden too. */
function looksRandom(run: string): boolean {
  const sample = run.slice(0, 500)
  if (UUID.test(sample) || (sample.length >= 16 && /[A-Za-z\d]{7}/.test(sample) && restlessness(sample) >= 0.42))
    return true
  return (sample.match(/[A-Za-z\d]{12,}/g) ?? []).some((piece) => {
    const isMixed = /\d/.test(piece) && /[A-Za-z]/.test(piece)
    if (piece.length >= 28 || (piece.length >= 20 && (isMixed || restlessness(piece) >= 0.3))) return true
    return restlessness(piece) >= (isMixed ? (piece.length >= 16 ? 0.2 : 0.4) : 0.55)
  })
}

/** What in a text is a secret by its looks, whatever its name. */
export function spotSecrets(text: string, judgesRandomness = true): Spotted[] {
  const spotted: Spotted[] = []
  if (text.length < 6) return spotted
  for (const [kind, pattern] of /[^a-z/.]/.test(text) ? SHAPES : []) {
    pattern.lastIndex = 0
    for (let match; (match = pattern.exec(text));)
      spotted.push({ kind, from: pattern.lastIndex - match[1]!.length, to: pattern.lastIndex })
  }
  for (let run; judgesRandomness && (run = RUN.exec(text));) {
    if (looksRandom(run[0].replace(/MASKED-\d+/g, '-')))
      spotted.push({ kind: 'random', from: run.index, to: RUN.lastIndex })
  }
  return spotted
}
