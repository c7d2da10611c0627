import { paramsOf } from './list-edits.ts'
import type { Node } from './node.ts'
import { queryParams } from './signatures.ts'
import type { Wrapper } from './wrappers.ts'

/** What a wrapped link claims: nothing offline can show where it really leads. */
export interface Destination {
  /** The wrappers passed, outermost first. */
  readonly via: readonly string[]
  readonly node: Node
}

function candidates(url: Node, { params, inSegment }: Wrapper): readonly Node[] {
  const segments = url.children.find(({ part }) => part.kind === 'path')?.children ?? []
  if (inSegment) return segments
  if (!params) return url.children.filter(({ part }) => part.kind === 'target')
  return [...queryParams(url), ...segments.flatMap(paramsOf)].filter(({ name }) => params.includes(name))
}

/** The node of the link that this URL wraps, if it is a known wrapper's. */
function wrappedBy(url: Node): Node | undefined {
  const wrapper = url.reading?.structure?.wrapper
  return wrapper && candidates(url, wrapper).find((node) => node.reading?.chain.at(-1) === 'url')
}

export function destinationOf(root: Node): Destination | undefined {
  const via: string[] = []
  let node = root
  for (let inner = wrappedBy(node); inner; inner = wrappedBy(node)) {
    via.push(node.reading!.structure!.wrapper!.name)
    node = inner
  }
  return via.length > 0 ? { via, node } : undefined
}
