<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Snippet } from 'svelte'
  import { hexOf } from '../../shared/encoding/bytes.ts'
  import { characterRows, classOf, PAGE_LENGTH, utf8Bits, type CharacterRow } from '../../shared/encoding/characters.ts'
  import { UTF8 } from '../../shared/encoding/charset.ts'
  import type { EscapeStep } from '../../shared/encoding/step.ts'
  import { t } from '../../shared/messages/index.ts'
  import { codePointLabel } from '../../shared/text/invisible.ts'
  import { firstPassing } from '../../shared/text/span.ts'
  import IconButton from './IconButton.svelte'
  import Lines from './Lines.svelte'
  import { movedIndex } from './list-keys.ts'
  import { characterName } from '../state/on-demand.svelte.ts'
  import Text from './Text.svelte'

  interface Props {
    step: EscapeStep
    /** The offset of the selected character in the step's text. */
    at: number
    /** The view's own columns, after the bytes. */
    headings: readonly string[]
    cells: Snippet<[CharacterRow]>
    isPointed?: (row: CharacterRow) => boolean
    onpoint?: (row: CharacterRow | undefined) => void
  }
  let { step, at = $bindable(), headings, cells, isPointed, onpoint }: Props = $props()

  const id = $props.id()
  const { columns } = t.bytes

  const length = $derived(step.text.length)
  const charset = $derived(step.charset ?? UTF8)
  const pages = $derived(Math.ceil(length / PAGE_LENGTH))
  const page = $derived(Math.max(0, Math.min(pages - 1, Math.floor(at / PAGE_LENGTH))))
  const rows = $derived(characterRows(step, page))
  // A cluster starts where its first member does, so an offset alone cannot tell them apart.
  let isOnCluster = $state(false)
  const index = $derived.by(() => {
    const found = Math.max(0, firstPassing(rows, ({ from }) => from > at) - 1)
    return isOnCluster && rows[found - 1]?.kind === 'cluster' ? found - 1 : found
  })
  const selected = $derived(rows[index])

  const size = $derived.by(() => {
    if (pages > 1) return t.bytes.page(page * PAGE_LENGTH + 1, Math.min(length, (page + 1) * PAGE_LENGTH), length)
    const byteCount = rows.reduce((sum, { bytes }) => sum + bytes.length, 0)
    return t.bytes.size(rows.filter(({ kind }) => kind !== 'member').length, byteCount)
  })

  function select(row: CharacterRow) {
    at = row.from
    isOnCluster = row.kind === 'cluster'
    onpoint?.(row)
  }

  function onkeydown(event: KeyboardEvent) {
    const next = movedIndex(event.key, index, rows.length)
    if (next === undefined) return
    event.preventDefault()
    if (next !== index) select(rows[next]!)
    else if (event.key.endsWith('Down') && page < pages - 1) at = (page + 1) * PAGE_LENGTH
    else if (event.key.endsWith('Up') && page > 0) at = page * PAGE_LENGTH - 1
  }

  function nameOf({ kind, text }: CharacterRow): string {
    if (kind === 'unreadable') return t.bytes.unreadable(charset.name)
    return kind === 'malformed' ? t.bytes.malformed : characterName(text)
  }
</script>

{#snippet glyph({ kind, text }: CharacterRow)}
  {#if kind === 'cluster' && /^[^\p{C}\p{Z}]/u.test(text)}<bdi>{text}</bdi>
  {:else if kind === 'unreadable'}?
  {:else}<Text text={text === ' ' ? '␣' : text.replace(/^(?=\p{M})\P{DI}/u, '◌$&')} />{/if}
{/snippet}

<div class="table" style:--own={headings.length}>
  <div
    class="list"
    role="grid"
    tabindex="0"
    aria-label={t.bytes.label}
    aria-rowcount={rows.length + 1}
    aria-activedescendant={selected && `${id}-${index}`}
    {onkeydown}
    onblur={() => onpoint?.(undefined)}
    onpointerleave={() => onpoint?.(undefined)}
  >
    <div class="line heading" role="row" aria-rowindex={1}>
      {#each [columns.character, columns.codePoint, columns.bytes, ...headings, columns.class, columns.name] as heading (heading)}
        <span role="columnheader" class="clip">{heading}</span>
      {/each}
    </div>
    <Lines items={rows} cursor={index} hasHeading>
      {#snippet line(row, position)}
        {const isBroken = $derived(row.kind === 'unreadable' || row.kind === 'malformed')}
        {const name = $derived(nameOf(row))}
        <div
          id="{id}-{position}"
          class={['line', row.kind, { selected: position === index, pointed: isPointed?.(row), broken: isBroken }]}
          role="row"
          tabindex="-1"
          aria-rowindex={position + 2}
          aria-selected={position === index}
          onpointerdown={() => select(row)}
          onpointerenter={() => onpoint?.(row)}
          onfocus={({ currentTarget }) => currentTarget.closest<HTMLElement>('.list')!.focus()}
        >
          <span role="gridcell" class="glyph clip">{@render glyph(row)}</span>
          <span role="gridcell" class="mono clip">
            {row.kind === 'cluster'
              ? t.bytes.cluster([...row.text].length)
              : row.kind === 'unreadable'
                ? ''
                : codePointLabel(row.text)}
          </span>
          <span role="gridcell" class="mono bytes">
            {#each row.bytes as byte, place (place)}<span>{hexOf(byte)}</span>{/each}
          </span>
          {@render cells(row)}
          <span role="gridcell" class="clip words">
            {row.kind === 'cluster' || row.kind === 'unreadable' ? '' : t.bytes.classes[classOf(row.text)]}
          </span>
          <span role="gridcell" class="clip words name" title={name}>{name}</span>
        </div>
      {/snippet}
    </Lines>
  </div>

  <div class="bar foot">
    {#if selected?.bytes.length}
      {const isUtf8 = $derived(charset === UTF8 && selected.kind !== 'unreadable')}
      <span class="mono bytes" data-testid="bits">
        {#each selected.bytes.map(utf8Bits) as { marker, payload }, place (place)}
          <span><b class={{ marker: isUtf8 }}>{marker}</b>{payload}</span>
        {/each}
      </span>
      <span class="muted grow">
        {isUtf8
          ? t.bytes.utf8(selected.bytes.length)
          : selected.kind === 'unreadable'
            ? nameOf(selected)
            : t.bytes.bitsIn(charset.name)}
      </span>
    {:else}<span class="grow"></span>{/if}
    <span class="muted">{size}</span>
    {#if pages > 1}
      <IconButton
        icon={ChevronLeft}
        label={t.bytes.previous}
        disabled={page === 0}
        onclick={() => (at = (page - 1) * PAGE_LENGTH)}
      />
      <IconButton
        icon={ChevronRight}
        label={t.bytes.next}
        disabled={page === pages - 1}
        onclick={() => (at = (page + 1) * PAGE_LENGTH)}
      />
    {/if}
  </div>
</div>

<style>
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 156px;
  }
  .heading {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
  }
  .line {
    grid-template-columns:
      minmax(32px, 0.2fr) minmax(60px, 0.4fr) minmax(90px, 0.5fr) repeat(var(--own), minmax(40px, 1fr))
      minmax(76px, 0.5fr) minmax(40px, 2.2fr);
    height: 30px;
    column-gap: 8px;
  }
  .glyph {
    font-size: 15px;
  }
  .member {
    box-shadow: inset 3px 0 var(--control-line);
  }
  .cluster {
    box-shadow: inset 3px 0 var(--accent);
  }
  .words {
    font-size: 12px;
    color: var(--muted);
  }
  .name {
    max-height: 28px;
    line-height: 14px;
    white-space: normal;
  }
  .broken,
  .broken .words {
    color: var(--error);
  }
  .bytes {
    display: flex;
    gap: 2px;
    overflow: hidden;
  }
  .bytes span {
    padding: 0 3px;
    background: var(--chip);
    border-radius: 3px;
  }
  b {
    font-weight: inherit;
  }
  .marker {
    font-weight: 700;
    color: var(--userinfo);
  }
  .foot {
    padding-right: 14px;
    border-top: 1px solid var(--line);
    border-bottom: 0;
  }
</style>
