import type { Charset } from '../encoding/charset.ts'
import type { Step } from '../encoding/step.ts'
import type { t } from '../messages/index.ts'
import { MAX_INFLATED_BYTES, MAX_NODES, MAX_OPENED_LENGTH, MAX_OPENED_VALUES } from '../text/limits.ts'
import type { EntryList } from '../url/entries.ts'
import type { Layout } from '../url/layout.ts'
import type { Part } from '../url/part.ts'
import type { Source } from './source.ts'
import type { Wrapper } from './wrappers.ts'

export type UnwrapperId = keyof typeof t.readings

/** A budget that stopped the reading. */
export type Limit = 'layers' | 'inflation' | 'nodes' | 'values'

/** What is left for one tree. */
export interface Budget {
  nodes: number
  inflatedBytes: number
  values: number
  length: number
}

export function fullBudget(): Budget {
  return { nodes: MAX_NODES, inflatedBytes: MAX_INFLATED_BYTES, values: MAX_OPENED_VALUES, length: MAX_OPENED_LENGTH }
}

export interface Context {
  /** The name of the value, where the text gives it one. */
  readonly name: string
  /** Whether the format or the user says that this is the reading, so that no evidence is needed. */
  readonly forced: boolean
  /** Whether a format demands this very reading, rather than the user choosing it. */
  readonly demanded: boolean
  readonly charset: Charset | undefined
  /** The unwrappers that led to this text from the value. */
  readonly after: readonly UnwrapperId[]
  readonly budget: Budget
}

/** The text decodes to another text. */
export interface Decoding {
  readonly steps: readonly Step[]
  /** Too little evidence by itself: it counts only if something more is found inside. */
  readonly weak?: boolean
}

/** The text has parts. */
export interface Structure {
  parts(most: number): Part[]
  readonly list?: EntryList
  readonly layout?: Layout
  readonly wrapper?: Wrapper
  readonly frozen?: Source['frozen']
}

export interface Unwrapper {
  readonly id: UnwrapperId
  /** Whether it reads bytes, not text. */
  readonly binary?: boolean
  open(source: Source, context: Context): Decoding | Structure | Limit | undefined
}
