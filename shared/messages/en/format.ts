import { formatsFor } from '../format.ts'

export { instant } from '../format.ts'

const formats = formatsFor('en', 'and')

export const { number, listed, distance } = formats

export function counted(count: number, one: string, many = `${one}s`): string {
  return formats.counted(count, one, many)
}
