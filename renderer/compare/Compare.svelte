<script lang="ts">
  import { t } from '../../shared/messages/index.ts'
  import { inspectText } from '../commands.ts'
  import { comparer, JOB_FIELDS } from '../state/comparer.svelte.ts'
  import { LONG_TEXT, settled } from '../state/settled.svelte.ts'
  import { holding } from '../ui/editor/editor.ts'
  import Guarded from '../ui/Guarded.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import Differences from './Differences.svelte'
  import Login from './Login.svelte'
  import Redirect from './Redirect.svelte'

  const { label, ...jobs } = t.compare.jobs
  const fields = $derived(JOB_FIELDS[comparer.job])
  const asked = $derived({ job: comparer.job, texts: fields.map((field) => comparer.documentOf(field).text) })
  const paused = settled(
    () => asked,
    () => asked.texts.every(({ length }) => length <= LONG_TEXT),
  )
  const [first = '', second = '', third = ''] = $derived(
    paused.current?.job === comparer.job ? paused.current.texts : [],
  )
</script>

<Tabs tabs={jobs} {label} bind:chosen={comparer.job} />

<div class="fields">
  {#each fields as field (field)}
    {const { text, realText, view } = $derived(comparer.documentOf(field))}
    {const name = $derived(t.compare.fields[field].label)}
    <div class="card" onfocusin={() => (comparer.current = field)}>
      <div class="bar">
        <h2 class="grow">{name}</h2>
        {#if text && field !== 'registered'}
          <button class="quiet" aria-label={t.compare.toInspect(name)} onclick={() => inspectText(realText)}>
            {t.commands.inspect}
          </button>
        {/if}
      </div>
      <div class="text" {@attach holding(view)}></div>
    </div>
  {/each}
</div>

<section class="card result" aria-label={t.compare.result}>
  <Guarded>
    {#if !first || !(second || third)}<p class="blank">{t.compare.waiting[comparer.job]}</p>
    {:else if comparer.job === 'urls'}<Differences a={first} b={second} />
    {:else if comparer.job === 'redirect'}<Redirect sent={first} registered={second} />
    {:else}<Login request={first} callback={second} token={third} />{/if}
  </Guarded>
</section>

<style>
  .fields {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
    gap: 12px;
  }
  .card:has(.text:focus-within) {
    border-color: var(--accent);
  }
  .text {
    --editor-font: 13px/21px;
    --editor-height: clamp(86px, 18vh, 170px);
  }
  .result {
    flex: 1;
    min-height: 260px;
  }
</style>
