/** Whether a text begins as a HAR file does. */
export function startsAsHar(text: string): boolean {
  return /^\s*\{\s*"log"\s*:\s*\{/.test(text)
}
