<script lang="ts">
  import { runChecks } from '../../shared/checks/run.ts'
  import { t } from '../../shared/messages/index.ts'
  import { app } from '../state/app.svelte.ts'
  import { inspector } from '../state/inspector.svelte.ts'
  import { LONG_TEXT, settled } from '../state/settled.svelte.ts'
  import Guarded from '../ui/Guarded.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import type { SentChoices } from '../workers/jobs.ts'
  import { offloaded } from '../workers/offloaded.svelte.ts'
  import BrowserTab from './BrowserTab.svelte'
  import Detail from './Detail.svelte'
  import Findings from './Findings.svelte'
  import ServersTab from './ServersTab.svelte'
  import SignedCard from './SignedCard.svelte'
  import Tree from './Tree.svelte'
  import UrlCard from './UrlCard.svelte'
  import Welcome from './Welcome.svelte'

  const { label, ...tabs } = t.inspect.tabs
  const text = $derived(inspector.document.text)
  const isEmpty = $derived(text === '' && inspector.parked.length === 0)

  const checked = offloaded(
    'findings',
    () => {
      const choices: SentChoices = [...inspector.choices].map(([key, { reading, charset }]) => [
        key,
        reading,
        charset?.name,
      ])
      return { text, choices, now: Date.now() }
    },
    ({ now }) => runChecks(inspector.root, now),
  )
  // Masking makes findings of its own, such as a signature that is too short, and a fix for the copy is none for the text.
  const unmasked = offloaded('findings', () => ({
    text: app.hidesSecrets ? inspector.document.realText : '',
    choices: [],
    now: Date.now(),
  }))
  const findings = $derived.by(() => {
    const found = checked.current ?? []
    if (!app.hidesSecrets) return found
    return found
      .filter(({ code }) => unmasked.current?.some((real) => real.code === code))
      .map((own) => ({ ...own, fix: undefined }))
  })
  const detailed = settled(
    () => inspector.selected,
    () => inspector.selected.layer.source.text.length <= LONG_TEXT,
  )

  function takesFocus(input: HTMLInputElement) {
    if (inspector.focusWanted !== 'filter') return
    inspector.focusWanted = undefined
    input.focus()
    input.select()
  }

  function onFilterKey(event: KeyboardEvent) {
    if (event.key === 'Escape') inspector.filter = ''
    if (!['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return
    event.preventDefault()
    inspector.focusTree()
  }
</script>

<UrlCard {findings} />

{#if isEmpty}
  <Welcome />
{:else}
  <div class="panels">
    <section class="card parts" aria-label={tabs[inspector.tab]}>
      <div class="bar">
        <div class="grow"><Tabs {tabs} {label} bind:chosen={inspector.tab} /></div>
        {#if inspector.tab === 'parts'}
          <input
            type="search"
            autocomplete="off"
            aria-label={t.tree.filterLabel}
            placeholder={t.tree.filter}
            bind:value={inspector.filter}
            onkeydown={onFilterKey}
            {@attach takesFocus}
          />
        {/if}
      </div>
      <Guarded>
        {#if inspector.tab === 'parts'}<Tree {findings} />
        {:else if inspector.tab === 'browser'}<BrowserTab />
        {:else}<ServersTab />{/if}
      </Guarded>
    </section>

    <div class="side">
      <Guarded>
        {#if findings.length > 0}<Findings {findings} />{/if}
        {#if detailed.current}<SignedCard node={detailed.current} />{/if}
      </Guarded>
      <section class="card detail" aria-label={t.detail.label}>
        <Guarded>
          {#if detailed.current}<Detail node={detailed.current} />{/if}
        </Guarded>
      </section>
    </div>
  </div>
{/if}

<style>
  .panels {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 4fr);
    gap: 12px;
    min-height: 360px;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-height: 0;
    overflow-y: auto;
  }
  .detail {
    flex: 1;
    min-height: 330px;
    overflow-y: auto;
  }
  input[type='search'] {
    width: 130px;
    height: 24px;
  }
  @media (width < 1000px) {
    .panels {
      flex: none;
      grid-template: none / minmax(0, 1fr);
    }
    .parts {
      height: max(300px, 52vh);
    }
    .detail {
      flex: none;
      height: 440px;
    }
  }
</style>
