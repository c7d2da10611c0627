import { Node } from '../layers/node.ts'
import { NO_OVERRIDES } from '../mask/mask.ts'
import { secretsIn } from '../mask/secrets.ts'
import { findMessage } from '../oauth/message.ts'
import { decodePercent } from '../encoding/percent-decode.ts'
import { params } from '../url/params.ts'
import { split } from '../url/split.ts'
import { FACETS, type Facet, type Query } from './query.ts'
import type { Row } from './reader.ts'
import { assess, type Assessment } from './summary.ts'

interface Checked extends Assessment {
  readonly hasSecret: boolean
}

/** Most rows are this, and share it. */
const PLAIN: Checked = { kind: undefined, findings: [], hasSecret: false }
const WEIGHTS = { error: 10_000, warning: 100, note: 1 }

const hostOf = (input: string) => split(input).host?.toLowerCase() ?? ''
const namesOf = (input: string) => (input.includes('=') ? new Set(params(input).map(([name]) => name)) : [])

/** The rows of one file. They are listed first, and checked bit by bit afterwards or when looked at. */
export class UrlTable {
  readonly rows: Row[] = []
  readonly counts: Record<Facet, Map<string, number>> = { host: new Map(), param: new Map(), finding: new Map() }
  /** All rows before this one have been checked and counted. */
  checkedCount = 0
  readonly #checked = new Map<number, Checked>()

  constructor(private readonly now: number) {}

  checked(index: number): Checked {
    const known = this.#checked.get(index)
    if (known || index < this.checkedCount) return known ?? PLAIN
    const root = Node.root(this.rows[index]!.input)
    const checked = { ...assess(root, this.now), hasSecret: secretsIn(root, NO_OVERRIDES).length > 0 }
    if (!checked.kind && !checked.hasSecret && checked.findings.length === 0) return PLAIN
    this.#checked.set(index, checked)
    return checked
  }

  checkNext(): void {
    const { input } = this.rows[this.checkedCount]!
    const codes = this.checked(this.checkedCount).findings.map(({ code }) => code)
    const values = { host: [hostOf(input)], param: namesOf(input), finding: codes }
    for (const facet of FACETS)
      for (const value of values[facet])
        if (value) this.counts[facet].set(value, (this.counts[facet].get(value) ?? 0) + 1)
    this.checkedCount++
  }

  /** The indexes of the rows that a query gives, and for folded ones how many each stands for. */
  select({ search, host, param, finding, secretsOnly, folds, sort, descending }: Query): {
    indexes: number[]
    repeats: Map<number, number>
  } {
    const wanted = search.toLowerCase()
    const known = (index: number) => this.#checked.get(index) ?? PLAIN
    const firsts = new Map<string, number>()
    const repeats = new Map<number, number>()
    const indexes: number[] = []
    this.rows.forEach(({ input }, index) => {
      if (secretsOnly && !known(index).hasSecret) return
      if (finding && !known(index).findings.some(({ code }) => code === finding)) return
      if ((host && hostOf(input) !== host) || (param && ![...namesOf(input)].includes(param))) return
      if (wanted && !searchable(input).includes(wanted)) return
      const first = folds ? firsts.get(input) : undefined
      if (first !== undefined) return void repeats.set(first, (repeats.get(first) ?? 1) + 1)
      if (folds) firsts.set(input, index)
      indexes.push(index)
    })

    const keyOf = {
      at: (index: number) => this.rows[index]!.chain ?? this.rows[index]!.at,
      host: (index: number) => hostOf(this.rows[index]!.input),
      path: (index: number) => split(this.rows[index]!.input).path,
      kind: (index: number) => known(index).kind ?? '~',
      findings: (index: number) => -known(index).findings.reduce((sum, { severity }) => sum + WEIGHTS[severity], 0),
    }[sort]
    const keys: (string | number)[] = this.rows.map(() => 0)
    for (const index of indexes) keys[index] = keyOf(index)
    indexes.sort((a, b) => (keys[a]! < keys[b]! ? -1 : keys[a]! > keys[b]! ? 1 : 0))
    return { indexes: descending ? indexes.reverse() : indexes, repeats }
  }

  /** The request, callback and token request that a row belongs with: by state and code, or else by order. */
  loginAround(index: number): [request: string, callback: string, token: string] | undefined {
    const found = [...this.#checked]
      .filter(([, { kind }]) => kind)
      .map(([at]) => at)
      .sort((a, b) => a - b)
    const messages = found.map((at) => ({
      at,
      text: this.rows[at]!.input,
      message: findMessage(Node.root(this.rows[at]!.input))!,
    }))
    type Found = (typeof messages)[number]
    const partner = (of: Found | undefined, candidates: Found[], name: string, isEarlier: boolean) => {
      const onSide = of ? candidates.filter(({ at }) => at < of.at === isEarlier && at !== of.at) : []
      if (isEarlier) onSide.reverse()
      return (
        onSide.find(({ message }) => message.has(name) && message.text(name) === of!.message.text(name)) ?? onSide[0]
      )
    }
    const requests = messages.filter(({ message }) => message.isRequest)
    const callbacks = messages.filter(({ message }) => message.isResponse)
    const tokens = messages.filter(({ message }) => message.text('grant_type') === 'authorization_code')

    const own = messages.find(({ at }) => at === index)
    if (!own) return undefined
    const callback = callbacks.includes(own)
      ? own
      : requests.includes(own)
        ? partner(own, callbacks, 'state', false)
        : partner(own, callbacks, 'code', true)
    const request = requests.includes(own) ? own : partner(callback, requests, 'state', true)
    const token = tokens.includes(own)
      ? own
      : callback?.message.has('code')
        ? partner(callback, tokens, 'code', false)
        : undefined
    return request && [request.text, callback?.text ?? '', token?.text ?? '']
  }
}

/** As typed and decoded, twice over for a nested URL, with a plus as a space too. */
function searchable(input: string): string {
  if (!/[%+]/.test(input)) return input.toLowerCase()
  const decoded = decodePercent(decodePercent(input))
  return `${input}\n${decoded}\n${decoded.replaceAll('+', ' ')}`.toLowerCase()
}
