import { speak } from '../shared/messages/index.ts'
import { chosenLanguage } from '../shared/shell/settings.ts'
import { openSettings } from './settings-file.ts'

/** POSIX lets the first of these variables that is set decide. Only Windows, which sets none, is worth the wait for ICU. */
export function terminalLocale(env: NodeJS.ProcessEnv, platform = process.platform): string {
  const named = env.LC_ALL || env.LC_MESSAGES || env.LANG
  return named || (platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : 'C')
}

/** Makes a program in a terminal speak the language of the settings. */
export function speakInTerminal(): Promise<void> {
  return speak(chosenLanguage(openSettings().current, [terminalLocale(process.env)]))
}
