import type { Node } from '../layers/node.ts'
import { spanIn } from '../layers/source.ts'
import { t } from '../messages/en.ts'
import { attempt } from '../text/error.ts'
import type { Span } from '../text/span.ts'
import type { Splice } from '../text/splice.ts'
import { SEVERITIES, type Check, type FindingCode, type Hit, type Severity } from './check.ts'
import { CHECKS } from './index.ts'

/** All hits of one check, worded and placed in the pasted text. Plain data, so that a worker can send it. */
export interface Found {
  readonly code: FindingCode
  readonly severity: Severity
  /** Of the first place. */
  readonly message: string
  readonly clause: string | undefined
  readonly count: number
  readonly places: readonly Span[]
  /** Mends every place that can be mended in one step. */
  readonly fix: { readonly label: string; readonly splices: readonly Splice[] } | undefined
}

/** More places than these are counted but not listed, and are mended by applying the fix again. */
const MOST_PLACES = 200
/** A fix is proved by decoding all that it lies in, so in a long text fewer are worked out at once. */
const FIX_BUDGET = 4_000_000

interface Occurrence {
  readonly node: Node
  readonly hit: Hit
}

function placeOf({ node, hit: { place } }: Occurrence): Span {
  return place ? spanIn(place.source, { from: place.from, to: place.to }) : node.span
}

/** Two fixes inside one Base64 value each rewrite it, so only the first of those that touch is taken. */
function jointFix(occurrences: readonly Occurrence[], textLength: number): Splice[] {
  const splices: Splice[] = []
  for (const { hit } of occurrences.slice(0, Math.ceil(FIX_BUDGET / textLength))) {
    const own = hit.fix && attempt(hit.fix)
    if (!own || own instanceof Error) continue
    if (!own.some(({ from, to }) => splices.some((taken) => from <= taken.to && taken.from <= to))) {
      for (const { from, to, insert } of own) splices.push({ from, to, insert })
    }
  }
  return splices.sort((a, b) => a.from - b.from)
}

function summed(check: Check, all: readonly Occurrence[], textLength: number): Found {
  const severityOf = ({ hit }: Occurrence) => hit.severity ?? check.severity
  const severity = SEVERITIES.find((level) => all.some((occurrence) => severityOf(occurrence) === level))!
  const first = all.find((occurrence) => severityOf(occurrence) === severity)!
  const listed = [first, ...all.filter((occurrence) => occurrence !== first)].slice(0, MOST_PLACES)
  const wording = t.findings[check.code] as { message(...data: unknown[]): string; fix?: string }
  const splices = jointFix(listed, textLength)
  return {
    code: check.code,
    severity,
    message: wording.message(...first.hit.data),
    clause: check.clause,
    count: all.length,
    places: listed.map(placeOf),
    fix: splices.length > 0 ? { label: wording.fix!, splices } : undefined,
  }
}

const [ON_TEXT, ON_URL, ON_NODE] = (['text', 'url', 'node'] as const).map((on) => CHECKS.filter((row) => row.on === on))

/** Runs every check through every layer. Findings come by severity, with the repeats of a check grouped. */
export function runChecks(root: Node, now: number): Found[] {
  const hits = new Map<Check, Occurrence[]>()
  const ask = (checks: readonly Check[], node: Node) => {
    for (const check of checks) {
      const found = check.find(node, now)
      if (!found) continue
      for (const hit of Array.isArray(found) ? found : [found]) {
        if (!hits.has(check)) hits.set(check, [])
        hits.get(check)!.push({ node, hit })
      }
    }
  }
  const visit = (node: Node) => {
    const { children } = node
    const format = node.reading?.chain.at(-1)
    if (format === 'url' || format === 'form') ask(ON_URL!, node)
    if (node.parent && (!node.part.absent || node.part.entry)) ask(ON_NODE!, node)
    for (const child of children) visit(child)
  }
  ask(ON_TEXT!, root)
  visit(root)
  if (hits.size === 0) return []

  const found = CHECKS.flatMap((check) => (hits.has(check) ? summed(check, hits.get(check)!, root.part.to) : []))
  return found.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
}
