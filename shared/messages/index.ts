import { en } from './en.ts'

export type Messages = typeof en

export const LANGUAGES = ['en', 'de'] as const
export type Language = (typeof LANGUAGES)[number]

/** The wording in use. Read it when a line is needed and keep nothing of it, since `speak` replaces it. */
export let t: Messages = en

/** Switches the language of a whole program: the window, a worker, the shell or the command. The library never does. */
export async function speak(language: Language): Promise<void> {
  t = language === 'de' ? (await import('./de.ts')).de : en
}

/** The first of someone's preferred locales, such as `de-AT` or `de_DE.UTF-8`, that is spoken here; else English. */
export function languageFor(locales: readonly string[]): Language {
  const spoken = locales.map((locale) =>
    LANGUAGES.find((language) => language === locale.toLowerCase().split(/[-_.@]/)[0]),
  )
  return spoken.find(Boolean) ?? 'en'
}
