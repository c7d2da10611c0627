<script lang="ts">
  import type { Severity } from '../../shared/checks/check.ts'
  import { FORM } from '../../shared/encoding/percent.ts'
  import type { Node } from '../../shared/layers/node.ts'
  import { noteOn } from '../../shared/report/notes.ts'
  import { layersOf } from '../../shared/layers/read.ts'
  import { contentStep } from '../../shared/layers/views.ts'
  import { t } from '../../shared/messages/index.ts'
  import { domainWithin } from '../../shared/url/host.ts'
  import { LONG_TEXT } from '../state/settled.svelte.ts'
  import Text from '../ui/Text.svelte'

  const { node, severity }: { node: Node; severity: Severity | undefined } = $props()

  const MOST_CHIPS = 4

  const part = $derived(node.part)
  const isSummary = $derived(part.kind === 'query' && !part.absent && !node.reading)
  const text = $derived(isSummary ? '' : node.content.text)
  const layers = $derived(layersOf(node.reading?.chain ?? []))
  const note = $derived(isSummary ? undefined : noteOn(node, Date.now()))
  const domain = $derived(part.kind === 'host' ? domainWithin(text) : undefined)
</script>

{#if isSummary}
  <span class={['muted clip', severity]}>{t.tree.params(node.children.length, part.list!.syntax === FORM)}</span>
{:else if text === ''}
  <span class={['muted none', severity]} data-click="value">
    {part.absent ? (part.entry ? t.tree.bare : t.tree.absent) : t.tree.empty}
  </span>
{:else}
  <span class={['mono clip', severity]} data-click="value">
    <Text {text} faults={text.length < LONG_TEXT ? contentStep(node).faults : undefined} strong={domain && [domain]} />
  </span>
{/if}
{#each layers.slice(0, MOST_CHIPS) as id, index (index)}<span class="chip">{t.readings[id]}</span>{/each}
{#if layers.length > MOST_CHIPS}<span class="chip">+{layers.length - MOST_CHIPS}</span>{/if}
{#if note}<span class="meaning muted clip" title={note}>{note}</span>{/if}

<style>
  [data-click] {
    padding: 4px 0;
    cursor: text;
  }
  .none {
    flex: none;
    min-width: 80px;
  }
  .meaning {
    flex: 0 1000 auto;
    min-width: 25%;
    text-align: right;
    margin-left: auto;
    font-size: 12px;
  }
  .error,
  .warning,
  .note {
    text-decoration: underline wavy var(--warning);
    text-decoration-skip-ink: none;
    text-underline-offset: 4px;
  }
  .error {
    text-decoration-color: var(--error);
  }
  .note {
    text-decoration: underline dotted var(--muted);
  }
</style>
