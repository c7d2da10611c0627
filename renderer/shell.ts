import { toBytes } from '../shared/encoding/charset.ts'
import { t } from '../shared/messages/en.ts'
import { handoffPath, HANDOFF_FRAGMENT, type Argument, type Bridge } from '../shared/shell/bridge.ts'
import { inspectText, openFile, runCommand } from './commands.ts'
import { app } from './state/app.svelte.ts'

declare global {
  interface Window {
    urloupe?: Bridge
  }
}

/** The argument comes as a script, so that the policy need allow no connection. */
async function takeHandoff(): Promise<Argument | undefined> {
  const [, token] = HANDOFF_FRAGMENT.exec(location.hash) ?? []
  if (!token) return undefined
  history.replaceState(null, '', location.pathname)
  const handoff: { default: Argument } = await import(/* @vite-ignore */ handoffPath(token))
  return handoff.default
}

function open(argument: Argument): void {
  if ('text' in argument) return inspectText(argument.text)
  if (argument.base64 !== undefined)
    return openFile(new File([toBytes(atob(argument.base64)) as BlobPart], argument.name))
  runCommand('files')
  app.refuse(t.files.notHandedOver)
}

/** Takes menu commands and the command-line argument from whatever opened the window. */
export async function connectShell(): Promise<void> {
  const bridge = window.urloupe
  bridge?.onCommand(runCommand)
  bridge?.onOpen(open)
  const argument = await (bridge ? bridge.takeArgument() : takeHandoff())
  if (argument) open(argument)
}
