import { pinsFor, toBase64url } from '../../shared/layers/choices.ts'
import { addParam, paramsOf, removeParams, swapParams, switchOff, switchOn } from '../../shared/layers/list-edits.ts'
import { nodeAt, type Node } from '../../shared/layers/node.ts'
import { t } from '../../shared/messages/index.ts'
import type { Splice } from '../../shared/text/splice.ts'
import { app } from '../state/app.svelte.ts'
import { inspector } from '../state/inspector.svelte.ts'
import { parked, parkedIn, positionOf, slotOf, withoutSlot, type Parked } from '../state/switched-off.ts'

/** Each action is one undo step, on the text and on what is switched off together. */
function apply(splices: readonly Splice[], off: readonly Parked[] = inspector.parked): void {
  inspector.document.apply(splices, [parked.set.of(off)])
}

function slotFor(param: Node): number {
  const owner = param.parent!
  return slotOf(parkedIn(inspector.parked, owner.key), paramsOf(owner).indexOf(param))
}

export function add(owner: Node): void {
  app.try(() => {
    const count = paramsOf(owner).length
    apply(addParam(owner, t.tree.newName, ''))
    inspector.filter = ''
    inspector.setOpen(owner, true)
    const added = paramsOf(nodeAt(inspector.root, owner.address))[count]
    if (added) inspector.startEdit(added, 'name', { selectsAll: true, isNew: true })
  })
}

export function remove(param: Node): void {
  app.try(() => apply(removeParams([param]), withoutSlot(inspector.parked, param.parent!.key, slotFor(param))))
}

export function move(param: Node, by: -1 | 1): void {
  const neighbour = param.parent!.children[param.index + by]
  if (!neighbour?.part.entry) return
  app.try(() => {
    apply(swapParams(param, neighbour))
    inspector.select(neighbour.address)
  })
}

export function turnOff(param: Node): void {
  app.try(() => {
    const owner = param.parent!
    const { splices, off } = switchOff(param)
    apply(splices, [...inspector.parked, { ...off, owner: owner.key, slot: slotFor(param), pins: pinsFor(owner) }])
  })
}

export function turnOn(owner: Node, item: Parked): void {
  app.try(() => {
    const position = positionOf(parkedIn(inspector.parked, item.owner), item)
    const others = inspector.parked.filter((other) => other !== item)
    apply(switchOn(owner, item, position), others)
  })
}

export function discard(item: Parked): void {
  apply([], withoutSlot(inspector.parked, item.owner, item.slot))
}

export function useBase64url(node: Node): void {
  app.try(() => {
    const rewritten = toBase64url(node)
    if (!rewritten) return
    inspector.choose(rewritten.owner, { reading: rewritten.reading })
    apply(rewritten.splices)
  })
}
