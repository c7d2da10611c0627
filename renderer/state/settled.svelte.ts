import { app } from './app.svelte.ts'

/** Above this length, what is not needed for the next frame waits for a pause in typing, or runs in the worker. */
export const LONG_TEXT = 20_000
const PAUSE = 150

/** Follows a value at once while `isCheap`, and else keeps the last one until it has stopped changing. For components. */
export function settled<T>(read: () => T, isCheap: () => boolean): { readonly current: T | undefined } {
  let last = $state.raw<{ value: T; hidesSecrets: boolean }>()
  $effect(() => {
    const value = { value: read(), hidesSecrets: app.hidesSecrets }
    if (isCheap()) return void (last = value)
    const timer = setTimeout(() => (last = value), PAUSE)
    return () => clearTimeout(timer)
  })
  return {
    get current() {
      // What was worked out before secrets were hidden must not linger on screen.
      return isCheap() ? read() : last?.hidesSecrets === app.hidesSecrets ? last.value : undefined
    },
  }
}
