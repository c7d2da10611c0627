import { replacedAll } from '../text/replace.ts'
import type { Span } from '../text/span.ts'
import { applySplices, splicesBetween, type Splice } from '../text/splice.ts'
import type { ByteString } from './charset.ts'
import type { Step, StepCaveat } from './step.ts'

export interface Base64Style {
  /** What stands for `+`, `/` and `=`. */
  readonly marks: string
  readonly padded: boolean
}

/** RFC 4648 sections 4 and 5. */
export const STANDARD: Base64Style = { marks: '+/=', padded: true }
export const URL_SAFE: Base64Style = { marks: '-_=', padded: false }
/** Not Base64url: `_` pads, and `~` is the last digit. */
export const CLOUDFRONT: Base64Style = { marks: '-~_', padded: true }

function translated(text: string, from: string, to: string): string {
  if (from === to) return text
  // In this order no mark is replaced twice, in either direction.
  const order = from === STANDARD.marks ? [2, 1, 0] : [0, 1, 2]
  return order.reduce((result, index) => replacedAll(result, from[index]!, to[index]!), text)
}

export function encodeBase64(bytes: ByteString, { marks, padded }: Base64Style): string {
  const standard = btoa(bytes)
  return translated(padded ? standard : standard.slice(0, Math.ceil((bytes.length * 4) / 3)), STANDARD.marks, marks)
}

/** The place of the first thing that keeps a text from being Base64 with these marks, if there is one. */
export function base64Fault(typed: string, marks: string): Span | undefined {
  let digits = typed.length
  while (digits > typed.length - 2 && typed[digits - 1] === marks[2]) digits--
  const foreign = FOREIGN[marks]!.exec(typed.slice(0, digits))
  if (foreign) return { from: foreign.index, to: foreign.index + foreign[0].length }
  return digits % 4 === 1 ? { from: digits - 1, to: digits } : undefined
}

const FOREIGN: Readonly<Record<string, RegExp>> = {
  [STANDARD.marks]: /[^A-Za-z\d+/]/u,
  [URL_SAFE.marks]: /[^\w-]/u,
  [CLOUDFRONT.marks]: /[^A-Za-z\d~-]/u,
}

/** Forgives missing padding and stray bits in the last digit, as browsers do. */
export function decodeBase64(typed: string, marks: string): ByteString | undefined {
  if (base64Fault(typed, marks)) return undefined
  const standard = translated(typed, marks, STANDARD.marks)
  const padding = standard.indexOf('=', standard.length - 2)
  return atob(padding === -1 ? standard : standard.slice(0, padding))
}

/** Unpadded text is URL-safe and padded text standard, unless its characters say otherwise. It may show neither. */
export function styleShownBy(typed: string): Base64Style | undefined {
  const padded = typed.endsWith('=') ? true : typed.length % 4 === 0 ? undefined : false
  const byMarks = /[-_]/.test(typed) ? URL_SAFE : /[+/]/.test(typed) ? STANDARD : undefined
  if (padded === undefined) return byMarks
  return { marks: (byMarks ?? (padded ? STANDARD : URL_SAFE)).marks, padded }
}

export function base64Step(typed: string, style: Base64Style, caveat?: StepCaveat): Step | undefined {
  const bytes = decodeBase64(typed, style.marks)
  if (bytes === undefined) return undefined
  return {
    text: bytes,
    binary: true,
    caveat,
    outward: ({ from, to }) => ({
      from: Math.floor((from * 4) / 3),
      to: to === bytes.length ? typed.length : Math.ceil((to * 4) / 3),
    }),
    lift: (splices: readonly Splice[]) => splicesBetween(typed, encodeBase64(applySplices(bytes, splices), style)),
  }
}
