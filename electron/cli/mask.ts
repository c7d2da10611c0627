import { Node } from '../../shared/layers/node.ts'
import { Masker } from '../../shared/mask/mask.ts'
import type { Command } from './call.ts'

export const command: Command = (words) => {
  const masker = new Masker()
  return { words, readsUrls: true, answer: (text) => masker.mask(Node.root(text)).text }
}
