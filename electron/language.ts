import { languageFor, speak, type Language } from '../shared/messages/index.ts'
import type { Settings } from '../shared/shell/settings.ts'
import { openSettings } from './settings-file.ts'

export function chosenLanguage({ language }: Settings, locales: readonly string[]): Language {
  return language === 'system' ? languageFor(locales) : language
}

/** POSIX lets the first of these variables that is set decide. Windows sets none, so there ICU is asked. */
export function terminalLocale(env: NodeJS.ProcessEnv): string {
  return env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale
}

/** Makes a program in a terminal speak the language of the settings. */
export function speakInTerminal(): Promise<void> {
  return speak(chosenLanguage(openSettings().current, [terminalLocale(process.env)]))
}
