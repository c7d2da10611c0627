import { app } from './app.svelte.ts'

/** Above this length, what is not needed for the next frame waits for a pause in typing, or runs in the worker. */
export const LONG_TEXT = 20_000
const PAUSE = 150

let nextFrame: Promise<void> | undefined

/** Resolves once the next frame has been drawn. All who wait for it go on together. */
export function afterFrame(): Promise<void> {
  return (nextFrame ??= new Promise((resolve) =>
    requestAnimationFrame(() => {
      nextFrame = undefined
      setTimeout(resolve)
    }),
  ))
}

const afterPause = () => new Promise<void>((resolve) => setTimeout(resolve, PAUSE))

interface Follower<T> {
  readonly current: T | undefined
}

function delayed<T>(read: () => T, wait: () => Promise<void>, isPrompt: () => boolean): Follower<T> {
  let last = $state.raw<{ value: T; hidesSecrets: boolean }>()
  $effect(() => {
    const value = { value: read(), hidesSecrets: app.hidesSecrets }
    if (isPrompt()) return void (last = value)
    let isLatest = true
    void wait().then(() => isLatest && (last = value))
    return () => (isLatest = false)
  })
  // What was worked out before secrets were hidden must not linger on screen.
  const current = $derived(isPrompt() ? read() : last?.hidesSecrets === app.hidesSecrets ? last.value : undefined)
  return {
    get current() {
      return current
    },
  }
}

/** Follows a value at once while `isCheap`, and else keeps the last one until it has stopped changing. For components. */
export function settled<T>(read: () => T, isCheap: () => boolean): Follower<T> {
  return delayed(read, afterPause, isCheap)
}

/** Follows a value one frame behind, so that a keystroke is drawn before all that merely explains it. For components. */
export function trailing<T>(read: () => T): Follower<T> {
  return delayed(read, afterFrame, () => false)
}
