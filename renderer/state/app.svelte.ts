import { Masker } from '../../shared/mask/mask.ts'
import { t } from '../../shared/messages/index.ts'
import { attempt } from '../../shared/text/error.ts'

export const VIEWS = ['inspect', 'encode', 'compare', 'files'] as const
export type ViewId = (typeof VIEWS)[number]

const NOTICE_TIME = { plain: 2000, problem: 8000 }

class App {
  view = $state<ViewId>('inspect')
  notice = $state.raw<{ text: string; isProblem: boolean }>()
  hidesSecrets = $state(false)
  /** One numbering for all views, so that equal secrets look equal everywhere. Made anew with each switch. */
  readonly masker = $derived(this.hidesSecrets ? new Masker() : undefined)
  #timer: number | undefined

  say(text: string, isProblem = false): void {
    this.notice = { text, isProblem }
    clearTimeout(this.#timer)
    this.#timer = window.setTimeout(() => (this.notice = undefined), NOTICE_TIME[isProblem ? 'problem' : 'plain'])
  }

  refuse(reason: string): void {
    this.say(reason, true)
  }

  /** Does something that the codec may refuse, and then says why. */
  try(action: () => void): void {
    const refused = attempt(action)
    if (refused) this.refuse(refused.message)
  }

  copy(text: string): void {
    navigator.clipboard.writeText(text).then(
      () => this.say(t.app.copied(text.length)),
      () => this.refuse(t.app.copyFailed),
    )
  }
}

export const app = new App()
