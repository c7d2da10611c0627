import { INVISIBLE } from '../../shared/text/invisible.ts'

/** JSON may hold bidirectional and C1 controls raw. Escaped, they are the same JSON and safe to print. */
export function asJson(data: unknown): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(data).replace(INVISIBLE, (character) => character.replace(/[^]/g, escaped))
}
