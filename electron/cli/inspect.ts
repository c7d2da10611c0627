import { t } from '../../shared/messages/en.ts'
import { inspect, type Finding, type Node, type Report } from '../../shared/report/report.ts'
import { INVISIBLE, printable } from '../../shared/text/invisible.ts'
import { headOf } from '../../shared/text/span.ts'
import type { Command } from './call.ts'

const WIDEST_NAME = 32
/** A value with parts is repeated by them, so only its start is shown. */
const LONGEST_CONTAINER = 100

function treeLines(nodes: readonly Node[], indent: string, lines: [name: string, value: string][]): typeof lines {
  for (const { name, value, layers, note, children } of nodes) {
    const isCut = children && value !== null && value.length > LONGEST_CONTAINER
    const shown = value === null ? t.cli.noValue : printable(isCut ? `${headOf(value, LONGEST_CONTAINER)}…` : value)
    const chain = layers?.map((id) => t.readings[id as keyof typeof t.readings]).join(' › ')
    lines.push([indent + printable(name), shown + (chain ? `  [${chain}]` : '') + (note ? `  (${note})` : '')])
    if (children) treeLines(children, `${indent}  `, lines)
  }
  return lines
}

function findingLines({ severity, code, message, from, to, count, source, fix }: Finding): string {
  const heading = t.cli.finding(severity, code, from, to, count)
  return `${heading}\n  ${message}${source ? ` (${source})` : ''}${fix ? `\n  ${t.cli.fix(fix.label)}` : ''}`
}

function asText({ tree, findings, destination }: Report): string {
  const lines = treeLines(tree, '', [])
  const width = Math.min(
    WIDEST_NAME,
    lines.reduce((widest, [name]) => Math.max(widest, name.length), 0),
  )
  return [
    destination && t.cli.destination(destination.via, printable(destination.url)),
    lines.map(([name, value]) => `${name.padEnd(width)}  ${value}`.trimEnd()).join('\n'),
    findings.map(findingLines).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** JSON may hold bidirectional and C1 controls raw. Escaped, they are the same JSON and safe to print. */
function asJson(report: Report): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(report).replace(INVISIBLE, (character) => character.replace(/[^]/g, escaped))
}

export const command: Command = (words, { json, base, charset }) => {
  const answer = (text: string) => {
    const report = inspect(text, { base, charset })
    return json ? asJson(report) : asText(report) + (words.length === 0 ? '\n' : '')
  }
  return { words, readsUrls: true, answer, isPrintable: true }
}
