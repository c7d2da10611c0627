import type { t } from '../messages/index.ts'

export type Role = keyof typeof t.files.roles
export type Problem = keyof typeof t.files.problems

/** A URL, or a form body, as its file holds it once the file's own escaping is undone. */
export interface Row {
  readonly input: string
  readonly role: Role
  /** Its line, or in a HAR file its entry, from 1. */
  readonly at: number
  /** In a HAR file: the first entry of the redirect chain that it is part of. */
  readonly chain?: number
  /** In a HAR file: the HTTP status of a request that was answered with an error. */
  readonly failure?: number
}

export interface Sink {
  row(row: Row): void
  /** Says that something at a line or entry gave no row. */
  problem(problem: Problem, at: number): void
}

/** Reads one format from pieces of text. */
export interface Reader {
  write(text: string): void
  end(): void
}
