import type { CommandId } from './commands.ts'

export const CHANNELS = { takeArgument: 'take-argument', open: 'open', command: 'command' } as const

/** All that the Electron shell offers the window. Nothing typed in the window goes the other way. */
export interface Bridge {
  /** The text given on the command line, once. */
  takeArgument(): Promise<string | undefined>
  onOpen(listener: (text: string) => void): void
  onCommand(listener: (id: CommandId) => void): void
}

/** Without Electron, the address of the page names a script that holds the argument. */
export const HANDOFF_FRAGMENT = /^#open=([\da-f]{32})$/

export function handoffPath(token: string): string {
  return `/handoff/${token}.js`
}
