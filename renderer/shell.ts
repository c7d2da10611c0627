import { handoffPath, HANDOFF_FRAGMENT, type Bridge } from '../shared/shell/bridge.ts'
import { inspectText, runCommand } from './commands.ts'

declare global {
  interface Window {
    urloupe?: Bridge
  }
}

/** The argument comes as a script, so that the policy need allow no connection. */
async function takeHandoff(): Promise<string | undefined> {
  const [, token] = HANDOFF_FRAGMENT.exec(location.hash) ?? []
  if (!token) return undefined
  history.replaceState(null, '', location.pathname)
  const handoff: { default: string } = await import(/* @vite-ignore */ handoffPath(token))
  return handoff.default
}

/** Takes menu commands and the command-line argument from whatever opened the window. */
export async function connectShell(): Promise<void> {
  const bridge = window.urloupe
  bridge?.onCommand(runCommand)
  bridge?.onOpen(inspectText)
  const text = await (bridge ? bridge.takeArgument() : takeHandoff())
  if (text !== undefined) inspectText(text)
}
