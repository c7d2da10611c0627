<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { Severity } from '../../shared/checks/check.ts'
  import { t } from '../../shared/messages/index.ts'
  import { inspector } from '../state/inspector.svelte.ts'
  import Text from '../ui/Text.svelte'
  import FieldEditor from './FieldEditor.svelte'
  import NodeValue from './NodeValue.svelte'
  import RowActions from './RowActions.svelte'
  import { hasRows, type Row } from './rows.ts'

  interface Props {
    row: Row
    id: string
    isSelected: boolean
    isPointed: boolean
    severity: Severity | undefined
    onselect: () => void
    /** Runs an action on this row. */
    act: (action: () => void) => void
  }
  const { row, id, isSelected, isPointed, severity, onselect, act }: Props = $props()

  /** Deeper rows are indented no further, or their names would have no room. */
  const DEEPEST = 12

  let isHovered = $state(false)
  const node = $derived(row.node)
  const isNode = $derived(row.kind === 'node')
  const isOpen = $derived(isNode && hasRows(node) ? !!inspector.filter || inspector.isOpen(node) : undefined)
  const edit = $derived(isSelected && isNode ? inspector.edit : undefined)
  const name = $derived(
    row.kind === 'off' ? row.item.name : row.kind === 'fact' ? t.tree.facts[row.fact[0]] : node.name,
  )

  function enter() {
    isHovered = true
    inspector.pointed = isNode ? node.span : undefined
  }

  function click({ target }: MouseEvent) {
    const part = (target as HTMLElement).closest('[data-click]')?.getAttribute('data-click')
    if (part === 'toggle') inspector.setOpen(node, !isOpen)
    if (part === 'value' && !edit) inspector.startEdit(node, 'value', { selectsAll: false })
  }
</script>

<!-- The tree holds the focus and handles the keys for all its rows. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
<div
  {id}
  class={['line', row.kind, { selected: isSelected, pointed: isPointed }]}
  style:--level={Math.min(row.level, DEEPEST)}
  role="treeitem"
  aria-level={row.level + 1}
  aria-selected={isSelected}
  aria-expanded={isOpen}
  onpointerdown={() => !edit && onselect()}
  onpointerenter={enter}
  onpointerleave={() => (isHovered = false)}
  onclick={click}
  ondblclick={({ target }) =>
    isNode && !edit && (target as HTMLElement).closest('.name') && inspector.startEdit(node, 'name')}
>
  {#if row.kind === 'limit'}
    <span class="stopped">{t.tree.stopped(t.limits[node.limit!])}</span>
  {:else}
    <span class="key">
      <span class={['toggle', { open: isOpen }]} data-click={isOpen === undefined ? undefined : 'toggle'}>
        {#if isOpen !== undefined}<ChevronRight size={13} />{/if}
      </span>
      {#if edit?.field === 'name'}
        <FieldEditor {edit} label={t.tree.nameOf(node.part.kind)} />
      {:else}
        <span
          class={[
            'name mono clip',
            isNode && node.part.kind,
            { absent: isNode && node.part.absent && !node.part.entry },
          ]}
        >
          {#if name}<Text text={name} most={80} />{:else}<i>{t.tree.empty}</i>{/if}
        </span>
      {/if}
    </span>

    <span class="value">
      {#if edit?.field === 'value'}
        <FieldEditor {edit} label={t.tree.valueOf(name)} />
      {:else if row.kind === 'off'}
        <span class="mono clip"><Text text={row.item.value ?? ''} /></span>
        <span class="chip">{t.tree.isOff}</span>
      {:else if row.kind === 'fact'}
        <span class="mono clip"><Text text={row.fact[1]} /></span>
      {:else}
        <NodeValue {node} {severity} />
      {/if}
    </span>

    {#if !edit}<RowActions {row} isActive={isSelected || isHovered} {act} />{/if}
  {/if}
</div>

<style>
  .line {
    --indent: calc(var(--level) * 14px);
    grid-template-columns: minmax(0, max(190px, 120px + var(--indent))) minmax(0, 1fr) auto;
    padding-left: 4px;
    cursor: default;
  }
  .key,
  .value {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .key {
    align-self: stretch;
    padding-left: var(--indent);
  }
  .value {
    gap: 6px;
    align-self: stretch;
  }
  .toggle {
    display: grid;
    flex: 0 0 20px;
    align-self: stretch;
    place-items: center;
    color: var(--muted);
  }
  .toggle[data-click] {
    cursor: pointer;
  }
  .open :global(svg) {
    rotate: 90deg;
  }
  .scheme {
    color: var(--scheme);
  }
  .userinfo,
  .user,
  .password {
    color: var(--userinfo);
  }
  .host,
  .label {
    color: var(--host);
  }
  .port {
    color: var(--port);
  }
  .path,
  .segment {
    color: var(--path);
  }
  .query {
    color: var(--name);
  }
  .fragment,
  .route {
    color: var(--fragment);
  }
  .name.absent,
  .fact .name,
  .off,
  i {
    color: var(--muted);
  }
  .fact .name {
    font: 12px var(--sans);
  }
  .off .mono {
    text-decoration: line-through;
  }
  .stopped {
    grid-column: 1 / -1;
    padding-left: calc(var(--indent) + 20px);
    color: var(--warning);
  }
</style>
