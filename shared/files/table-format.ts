import { dsvFormat } from 'd3-dsv'

const SEPARATORS = ['\t', ';', ',', '|']
const URL_START = /^\s*(?:[a-z][\w+.-]*:\/\/|www\.|\/\w)/i

export function cellsOf(record: string, separator: string): string[] {
  return dsvFormat(separator).parseRows(record)[0] ?? []
}

/**
 * The separator of lines that are a table. Commas and semicolons are common inside URLs, so a plain list must not
 * pass for one: it takes a heading, or a URL after another cell, or a file name that says so.
 */
export function separatorOf(lines: readonly string[], isNamedTable: boolean): string | undefined {
  return SEPARATORS.find((separator) => {
    const rows = lines.map((line) => cellsOf(line, separator))
    const { length } = rows.findLast((cells) => cells.some((cell) => URL_START.test(cell))) ?? []
    const full = rows.filter((cells) => cells.length === length)
    if (length < 2 || full.length < rows.length / 2) return false
    const hasHeading = full.length > 1 && !full[0]!.some((cell) => cell.includes('/'))
    const hasLaterUrl = full.every((cells) => !cells[0]!.includes('/')) && full.length > 1
    return isNamedTable || separator === '\t' || hasHeading || hasLaterUrl
  })
}

/** A cell that starts like a formula gets the apostrophe that makes spreadsheets take it as text. */
export function csvRecord(cells: readonly string[]): string {
  return dsvFormat(',').formatRow(
    cells.map((cell) => cell.replace(/^(?=\s*[=+@＝＋＠－-]|[\t\r])/, "'").replace(/(?<=[;\t])(?=[=+@-])/g, "'")),
  )
}
