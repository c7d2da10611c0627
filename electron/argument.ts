import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import type { Argument } from '../shared/shell/bridge.ts'

/** A larger file does not fit into one string, and is opened from the window, which streams it. */
const LARGEST_FILE = 256 * 1024 * 1024

/** The command-line argument: the file of that name if there is one, and else a text. */
export async function readArgument(word: string, folder = process.cwd(), fileName = word): Promise<Argument> {
  const file = path.resolve(folder, fileName)
  const found = await stat(file).catch(() => undefined)
  if (!found?.isFile()) return { text: word }
  const base64 = found.size > LARGEST_FILE ? undefined : await readFile(file, 'base64').catch(() => undefined)
  return { name: path.basename(file), base64 }
}
