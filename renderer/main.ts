import '@fontsource-variable/inter'
import '@fontsource-variable/jetbrains-mono'
import './ui/tokens.css'
import './ui/controls.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { connectShell } from './shell.ts'

mount(App, { target: document.body })
void connectShell()
