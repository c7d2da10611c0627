<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x'
  import Info from '@lucide/svelte/icons/info'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Found } from '../../shared/checks/run.ts'
  import { t } from '../../shared/messages/en.ts'
  import { inspector } from '../state/inspector.svelte.ts'
  import FixPreview from './FixPreview.svelte'

  const { findings }: { findings: readonly Found[] } = $props()

  const ICONS = { error: CircleX, warning: TriangleAlert, note: Info }

  /** Each click on a finding goes on to its next place. */
  let visits = 0

  function visit({ places }: Found) {
    const place = places[visits++ % places.length]!
    inspector.tab = 'parts'
    inspector.selectAt(place.from, true)
  }
</script>

<section class="card" aria-label={t.inspect.findingsLabel}>
  <div class="bar"><h2>{t.inspect.findings(findings.length)}</h2></div>
  <ul>
    {#each findings as finding (finding.code)}
      {const { severity, message, clause, count, places, fix } = $derived(finding)}
      {const Icon = $derived(ICONS[severity])}
      <li
        class="line"
        onpointerenter={() => (inspector.pointed = places[0])}
        onpointerleave={() => (inspector.pointed = undefined)}
      >
        <span class={severity} role="img" aria-label={t.inspect.severities[severity]}><Icon size={16} /></span>
        <button class="message" onclick={() => visit(finding)}>
          {message}
          <span class="muted">{[count > 1 && t.inspect.places(count), clause].filter(Boolean).join(' · ')}</span>
        </button>
        {#if fix}
          <button onclick={() => (inspector.document.apply(fix.splices), inspector.document.view.focus())}>
            {fix.label}
          </button>
          <FixPreview text={inspector.document.text} splices={fix.splices} />
          {#each fix.caveats as caveat (caveat)}<span class="caveat">{t.caveats[caveat]}</span>{/each}
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  .card {
    flex: none;
    max-height: 42%;
  }
  ul {
    margin: 0;
    padding: 0;
    overflow-y: auto;
  }
  li.line {
    grid-template-columns: 16px minmax(0, 1fr) auto;
    padding: 7px 14px;
  }
  .message,
  .message:hover:enabled {
    display: block;
    height: auto;
    padding: 0;
    text-align: left;
    overflow-wrap: anywhere;
    white-space: normal;
    background: none;
    border: 0;
  }
  .muted {
    font-size: 12px;
  }
  .caveat {
    grid-column: 2 / -1;
    font-size: 12px;
    color: var(--warning);
  }
  [role='img'] {
    display: grid;
  }
  .error {
    color: var(--error);
  }
  .warning {
    color: var(--warning);
  }
  .note {
    color: var(--muted);
  }
  @media (width < 1000px) {
    .card {
      max-height: 300px;
    }
  }
</style>
