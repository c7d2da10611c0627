import { t } from '../../shared/messages/index.ts'
import { compareTexts, inspectText } from '../commands.ts'
import { app } from '../state/app.svelte.ts'
import { files } from '../state/files.svelte.ts'

export async function inspectRow(index: number): Promise<void> {
  const [text] = await files.ask('texts', [index])
  inspectText(text!)
}

export async function comparePicked(): Promise<void> {
  compareTexts('urls', await files.ask('texts', files.picked))
}

export async function checkLoginOf(index: number): Promise<void> {
  const texts = await files.ask('login', index)
  if (texts) compareTexts('login', texts)
  else app.refuse(t.files.noLogin)
}
