/** Above this length, what is not needed for the next frame waits for a pause in typing, or runs in the worker. */
export const LONG_TEXT = 20_000
const PAUSE = 150

/** Follows a value at once while `isCheap`, and else keeps the last one until it has stopped changing. For components. */
export function settled<T>(read: () => T, isCheap: () => boolean): { readonly current: T | undefined } {
  let last = $state.raw<T>()
  $effect(() => {
    const value = read()
    if (isCheap()) return void (last = value)
    const timer = setTimeout(() => (last = value), PAUSE)
    return () => clearTimeout(timer)
  })
  return {
    get current() {
      return isCheap() ? read() : last
    },
  }
}
