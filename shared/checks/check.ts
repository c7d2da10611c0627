import type { Node } from '../layers/node.ts'
import type { Source } from '../layers/source.ts'
import type { t } from '../messages/en.ts'
import type { Span } from '../text/span.ts'
import type { Splice } from '../text/splice.ts'

type Wording = typeof t.findings
export type FindingCode = keyof Wording
export type Severity = 'error' | 'warning' | 'note'

/** Most severe first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note']

/** A stretch of some layer's text. */
export interface Place extends Span {
  readonly source: Source
}

/** One occurrence of what a check looks for. It holds data for the message, and no prose. */
export interface Hit<Code extends FindingCode = FindingCode> {
  readonly data: Parameters<Wording[Code]['message']>
  /** The value of the node that was checked, if left out. */
  readonly place?: Place
  /** The check's own, if left out. */
  readonly severity?: Severity
  /** Splices on the pasted text. Worked out only when wanted, and may refuse. */
  readonly fix?: () => Splice[]
}

export interface Check<Code extends FindingCode = FindingCode> {
  readonly code: Code
  readonly severity: Severity
  /** The clause that the check rests on. */
  readonly clause?: string
  /** Which nodes it is asked about: every one, each that is read as a URL or a form, or the pasted text as a whole. */
  readonly on: 'node' | 'url' | 'text'
  find(node: Node, now: number): Hit<Code> | Hit<Code>[] | undefined | false
}

/** Ties the data of a check's hits to the wording of its code. */
export function check<Code extends FindingCode>(definition: Check<Code>): Check {
  return definition
}
