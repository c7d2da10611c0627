let nameOf = $state.raw<(text: string) => string>()
let isRequested = false

/** The Unicode name of a character: empty until its table has loaded, and then the caller is run again. */
export function characterName(text: string): string {
  if (!isRequested) {
    isRequested = true
    // Not before the frame that shows the paste: the table takes longer to load than all the rest.
    requestIdleCallback(
      () => import('../../shared/text/character-names.ts').then((names) => (nameOf = names.characterName)),
      {
        timeout: 500,
      },
    )
  }
  return nameOf?.(text) ?? ''
}
