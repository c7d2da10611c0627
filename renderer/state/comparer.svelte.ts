import { placeholder } from '@codemirror/view'
import { t } from '../../shared/messages/index.ts'
import { colours } from '../inspect/colours.ts'
import { app } from './app.svelte.ts'
import { TextDocument } from './document.svelte.ts'

export const JOB_FIELDS = {
  urls: ['a', 'b'],
  redirect: ['sent', 'registered'],
  login: ['request', 'callback', 'token'],
} as const

export type CompareJob = keyof typeof JOB_FIELDS
type Field = (typeof JOB_FIELDS)[CompareJob][number]

/** The state of the Compare view. Each field has its own history; commands go to the one that had the focus last. */
class Comparer {
  job = $state<CompareJob>('urls')
  current = $state<Field>('a')
  readonly #documents = new Map<Field, TextDocument>()

  constructor() {
    for (const field of Object.values(JOB_FIELDS).flat()) {
      const { label, hint } = t.compare.fields[field]
      this.#documents.set(field, new TextDocument(label, [placeholder(hint), field === 'registered' ? [] : colours]))
    }
  }

  documentOf(field: Field): TextDocument {
    return this.#documents.get(field)!
  }

  get document(): TextDocument {
    const fields: readonly Field[] = JOB_FIELDS[this.job]
    return this.documentOf(fields.includes(this.current) ? this.current : fields[0]!)
  }

  /** Fills one field, and goes on to the first that is still empty. */
  open(job: CompareJob, field: Field, text: string): void {
    this.job = job
    this.documentOf(field).replace(text)
    this.current = JOB_FIELDS[job].find((other) => this.documentOf(other).text === '') ?? field
  }

  undo(): void {
    this.document.undo()
  }

  redo(): void {
    this.document.redo()
  }

  copy(): void {
    app.copy(this.document.realText)
  }
}

export const comparer = new Comparer()
