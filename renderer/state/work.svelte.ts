import { app } from './app.svelte.ts'
import { Comparer } from './comparer.svelte.ts'
import { Encoder } from './encoder.svelte.ts'
import { Files } from './files.svelte.ts'
import { Inspector } from './inspector.svelte.ts'

/** All that holds a text of the user's. It lives in memory only. A view is built anew when its part is replaced. */
class Work {
  /** One for each open URL, and never none. */
  inspectors = $state.raw([new Inspector()])
  inspector = $state.raw(this.inspectors[0]!)
  encoder = $state.raw(new Encoder())
  comparer = $state.raw(new Comparer())
  files = $state.raw(new Files())
  /** The last text that another view sent, and where it went. */
  #sent: { inspector: Inspector; text: string } | undefined

  show(inspector: Inspector): void {
    this.inspector.endEdit()
    this.inspector = inspector
  }

  showNeighbour(by: -1 | 1): void {
    const { inspectors } = this
    this.show(inspectors.at((inspectors.indexOf(this.inspector) + by) % inspectors.length)!)
  }

  addUrl(): void {
    this.inspectors = [...this.inspectors, new Inspector()]
    this.show(this.inspectors.at(-1)!)
  }

  closeUrl(closed: Inspector): void {
    const index = this.inspectors.indexOf(closed)
    const others = this.inspectors.toSpliced(index, 1)
    this.inspectors = others.length > 0 ? others : [new Inspector()]
    if (closed === this.inspector) this.show(this.inspectors[index] ?? this.inspectors.at(-1)!)
    if (closed === this.#sent?.inspector) this.#sent = undefined
  }

  /** Never covers what the user put in. A text that was only sent and looked at gives way to the next. */
  inspect(text: string): void {
    const holding = this.inspectors.find(({ document }) => document.realText === text)
    if (holding) return this.show(holding)
    const shown = this.inspector.document.realText
    if (shown !== '' && (this.#sent?.inspector !== this.inspector || this.#sent.text !== shown)) this.addUrl()
    this.inspector.open(text)
    this.#sent = { inspector: this.inspector, text }
  }

  /** The histories go too, so that nothing can be brought back. */
  clear(): void {
    this.files.close()
    this.inspectors.forEach((inspector) => this.closeUrl(inspector))
    this.encoder = new Encoder()
    this.comparer = new Comparer()
    this.files = new Files()
    app.forgetSecrets()
  }
}

export const work = new Work()
