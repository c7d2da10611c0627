import { t } from '../messages/index.ts'
import { meaningOf } from '../oauth/describe.ts'
import { schemeOf } from '../url/layout.ts'
import { defaultPort } from '../url/schemes.ts'
import type { Node } from '../layers/node.ts'
import { timeOf, uuidTime } from '../layers/times.ts'
import { trackerOf } from '../layers/trackers.ts'

/** No time and no UUID is longer. */
const LONGEST_EXPLAINED = 40

function portNote({ layer, part, value }: Node): string | undefined {
  const port = defaultPort(schemeOf(layer.source.text, layer.structure!.layout!))
  if (port === undefined) return undefined
  return part.absent ? t.notes.defaultPort(port) : value.text === String(port) ? t.notes.isDefaultPort : undefined
}

/** A few words on what a value means. `now` is in epoch milliseconds. */
export function noteOn(node: Node, now: number): string | undefined {
  const { part, name } = node
  if (part.kind === 'port') return portNote(node)
  if (node.reading?.chain.at(-1) === 'jwt') return node.children.length === 2 ? t.notes.encrypted : t.notes.notVerified
  const tracker = part.entry && trackerOf(name)
  if (tracker) return t.notes.tracker(tracker)

  const meaning = meaningOf(node)
  const { text } = node.content
  if (meaning || text.length > LONGEST_EXPLAINED || text.length < 9) return meaning
  const time = timeOf(name, text, now)
  if (time !== undefined) return t.notes.time(time, now)
  const uuid = uuidTime(text, now)
  return uuid && t.notes.uuid(uuid.version, uuid.time, now)
}
