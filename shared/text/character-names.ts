import { unicodeName } from 'unicode-name'

/** The name of a character or an emoji sequence. The table is over a megabyte: import this file on demand. */
export function characterName(text: string): string {
  return unicodeName(text)?.toLowerCase() ?? ''
}
