<script lang="ts">
  import { untrack } from 'svelte'
  import { Virtualizer } from 'virtua/svelte'
  import type { Found } from '../../shared/checks/run.ts'
  import { t } from '../../shared/messages/index.ts'
  import type { Span } from '../../shared/text/span.ts'
  import { inspector } from '../state/inspector.svelte.ts'
  import { LINE_HEIGHT, movedIndex, unlisted } from '../ui/list-keys.ts'
  import Caveats from './Caveats.svelte'
  import { nodeAtOffset, rowsOf, type Row } from './rows.ts'
  import { actionFor } from './tree-keys.ts'
  import TreeRow from './TreeRow.svelte'

  const { findings }: { findings: readonly Found[] } = $props()

  let list = $state<Virtualizer<Row>>()
  const filter = $derived(inspector.filter)
  const rows = $derived(
    rowsOf(inspector.root, inspector.toggled, inspector.parked, filter, inspector.edit && inspector.selected),
  )

  /** Set while the cursor is on a row that is no node, such as a parameter that is switched off. */
  let offNode = $state.raw<{ index: number; address: string }>()
  const index = $derived.by(() => {
    const { selected } = inspector
    if (offNode?.address === selected.address.join() && rows[offNode.index]?.kind !== 'node') return offNode.index
    return selected.parent ? rows.findIndex(({ kind, node }) => kind === 'node' && node === selected) : -1
  })

  const nodeAt = (offset: number) => nodeAtOffset(inspector.root, offset, (node) => !!filter || inspector.isOpen(node))
  const pointed = $derived(inspector.pointed && nodeOfPlace(inspector.pointed))
  // The most severe finding comes first, and so is set last.
  const severities = $derived(
    new Map(
      findings
        .toReversed()
        .flatMap(({ severity, places }) => places.map((place) => [nodeOfPlace(place), severity] as const)),
    ),
  )

  function nodeOfPlace({ from, to }: Span) {
    let node = nodeAt(from)
    while (node.parent && to - from > 1 && node.span.to < to) node = node.parent
    return node
  }

  $effect(() => {
    if (index >= 0) list?.scrollToIndex(index, { align: 'nearest' })
  })

  function goTo(position: number) {
    const row = rows[Math.min(position, rows.length - 1)]
    if (!row) return
    inspector.select(row.node.address)
    offNode = row.kind === 'node' ? undefined : { index: rows.indexOf(row), address: row.node.address.join() }
  }

  /** Deleting or switching a row leaves the cursor where it is, whatever stands there afterwards. */
  function keepingPlace(action: () => void) {
    const position = index
    const before = inspector.parked
    action()
    if (inspector.parked !== before) goTo(position)
  }

  function onkeydown(event: KeyboardEvent) {
    if (inspector.edit || event.defaultPrevented) return
    const row = rows[index]
    const action = row && actionFor(event, row)
    const next = event.altKey ? undefined : movedIndex(event.key, index, rows.length)
    if (action) keepingPlace(action)
    else if (next !== undefined) goTo(next)
    else return
    event.preventDefault()
  }

  /** With a filter, the first row that matches is the first that has none under it. */
  function enter() {
    if (index < 0) goTo(filter ? rows.findIndex((row, at) => (rows[at + 1]?.level ?? 0) <= row.level) : 0)
  }

  function takesFocus(tree: HTMLElement) {
    if (inspector.focusWanted !== 'tree') return
    untrack(() => {
      inspector.focusWanted = undefined
      tree.focus()
      enter()
    })
  }
</script>

<div
  class="list"
  role="tree"
  tabindex="0"
  aria-label={t.tree.label}
  aria-activedescendant={index >= 0 ? `part-${index}` : undefined}
  {onkeydown}
  onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && enter()}
  onpointerleave={() => (inspector.pointed = undefined)}
  {@attach takesFocus}
>
  <Virtualizer
    bind:this={list}
    data={rows}
    itemSize={LINE_HEIGHT}
    bufferSize={60}
    itemProps={unlisted}
    keepMounted={index >= 0 && index < rows.length ? [index] : undefined}
  >
    {#snippet children(row, position)}
      <TreeRow
        {row}
        id="part-{position}"
        isSelected={position === index}
        isPointed={row.kind === 'node' && row.node === pointed}
        severity={row.kind === 'node' ? severities.get(row.node) : undefined}
        onselect={() => goTo(position)}
        act={keepingPlace}
      />
    {/snippet}
  </Virtualizer>
</div>
{#if rows.length === 0}<p class="blank none">{t.tree.noMatch}</p>{/if}
<Caveats />
<p class="keys muted clip">{inspector.edit ? t.tree.editKeys : t.tree.keys}</p>

<style>
  .none {
    position: absolute;
    margin-top: 36px;
  }
</style>
