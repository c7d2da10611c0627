<script lang="ts">
  import { adviceOn, matchRedirect, repairedRequest, sentRedirect } from '../../shared/compare/redirect.ts'
  import { t } from '../../shared/messages/index.ts'
  import { differences } from '../../shared/text/diff.ts'
  import type { Span } from '../../shared/text/span.ts'
  import CopyButton from '../ui/CopyButton.svelte'
  import Status from '../ui/Status.svelte'
  import Text from '../ui/Text.svelte'

  const props: { sent: string; registered: string } = $props()

  // Line breaks only part the entries. A space stays, since it may be the very cause.
  const sent = $derived(props.sent.replace(/^[\r\n]+|[\r\n]+$/g, ''))
  const entries = $derived(props.registered.split(/[\r\n]+/).filter((line) => line.trim()))
  const uri = $derived(sentRedirect(sent))
  const result = $derived(matchRedirect(sent, entries))
  const nearest = $derived(result.nearest ?? '')
  const marked = $derived(differences(uri, nearest))
</script>

{#snippet line(label: string, text: string, spans?: Span[])}
  <div class="line" role="group" aria-label={label}>
    <span class="muted">{label}</span>
    <span class="mono wrap"><Text {text} differences={spans} most={2000} /></span>
    <CopyButton {text} label={t.detail.copy(label)} />
  </div>
{/snippet}

<div class="bar">
  <Status kind={result.match ? 'pass' : 'fail'} />
  <h2>{result.match ? t.redirect.match : t.redirect.mismatch}</h2>
</div>
<div class="body">
  {@render line(t.redirect.sent, uri, marked.before)}
  {@render line(t.redirect.nearest, nearest, marked.after)}
  <ul>
    {#each adviceOn(uri, result) as sentence (sentence)}<li>{sentence}</li>{/each}
  </ul>
  {#if !result.match}
    {@render line(t.redirect.toRegister, uri)}
    {#if nearest && !result.causes.includes('wildcard')}
      {@render line(t.redirect.toSend, repairedRequest(sent, nearest) ?? nearest)}
    {/if}
  {/if}
</div>

<style>
  .body {
    overflow-y: auto;
  }
  .line {
    grid-template-columns: 170px minmax(0, 1fr) auto;
    padding-block: 4px;
  }
  ul {
    margin: 0;
    padding: 10px 14px 10px 32px;
    border-bottom: 1px solid var(--faint-line);
  }
</style>
