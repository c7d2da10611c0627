import '@fontsource-variable/inter'
import '@fontsource-variable/jetbrains-mono'
import './ui/tokens.css'
import './ui/controls.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { runCommand } from './commands.ts'
import { openArgument } from './navigation.ts'
import { shell } from './shell.ts'
import { preferences } from './state/preferences.svelte.ts'

async function start(): Promise<void> {
  await preferences.restore()
  mount(App, { target: document.body })
  shell.onCommand?.(runCommand)
  shell.onOpen?.(openArgument)
  const argument = await shell.takeArgument?.()
  if (argument) openArgument(argument)
}

void start()
