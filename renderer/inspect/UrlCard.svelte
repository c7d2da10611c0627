<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { EditorView } from '@codemirror/view'
  import { onMount, untrack } from 'svelte'
  import type { Found } from '../../shared/checks/run.ts'
  import { destinationOf } from '../../shared/layers/destination.ts'
  import { Node } from '../../shared/layers/node.ts'
  import { t } from '../../shared/messages/index.ts'
  import { findMessage } from '../../shared/oauth/message.ts'
  import { decodedUrl } from '../../shared/url/decoded.ts'
  import { runCommand, shortcutOf } from '../commands.ts'
  import { app } from '../state/app.svelte.ts'
  import { inspector } from '../state/inspector.svelte.ts'
  import { highlight, type Highlight } from '../ui/editor/decorations.ts'
  import { holding } from '../ui/editor/editor.ts'
  import IconButton from '../ui/IconButton.svelte'
  import Text from '../ui/Text.svelte'
  import MessageBar from './MessageBar.svelte'
  import Share from './Share.svelte'

  const { findings }: { findings: readonly Found[] } = $props()

  const { document } = inspector
  const view = $derived(document.view)
  const isEmpty = $derived(document.text === '')
  const destination = $derived(destinationOf(inspector.root))
  const message = $derived(findMessage(inspector.root))
  const realUrl = () =>
    (destinationOf(Node.root(document.realText, inspector.choices)) ?? destination!).node.content.text

  onMount(() => view.focus())

  $effect(() => {
    const { selected, pointed } = inspector
    const marks: Highlight[] = findings.flatMap(({ severity, places }) =>
      places.map((place) => ({ ...place, name: severity })),
    )
    if (selected.parent) marks.push({ ...selected.span, name: 'selected' })
    if (pointed) marks.push({ ...pointed, name: 'pointed' })
    const shown = view
    untrack(() => highlight(shown, marks))
  })

  $effect(() => {
    const { selected } = inspector
    if (!selected.parent || view.hasFocus) return
    untrack(() => view.dispatch({ effects: EditorView.scrollIntoView(selected.span.from, { yMargin: 30 }) }))
  })

  function point({ x, y, buttons }: PointerEvent) {
    const place = buttons === 0 && !isEmpty ? view.posAndSideAtCoords({ x, y }) : null
    const from = place && Math.max(0, place.assoc < 0 ? place.pos - 1 : place.pos)
    if (from !== inspector.pointed?.from) inspector.pointed = from === null ? undefined : { from, to: from + 1 }
  }
</script>

<section class="card" aria-label={t.inspect.card}>
  <div
    class="url"
    role="presentation"
    onpointermove={point}
    onpointerleave={() => (inspector.pointed = undefined)}
    {@attach holding(view)}
  ></div>

  {#if destination}
    {const url = $derived(destination.node.content.text)}
    <div class="bar destination">
      <span class="chip">{t.inspect.wrappedBy(destination.via)}</span>
      <span class="muted">{t.inspect.claims}</span>
      <span class="mono clip grow" data-testid="destination"><Text text={url} /></span>
      <button onclick={() => app.copy(realUrl())}>{t.inspect.copyDestination}</button>
      <button onclick={() => inspector.open(realUrl())}>{t.inspect.inspectDestination}</button>
    </div>
  {/if}

  {#if app.hidesSecrets}<p class="banner">{t.mask.hiding}</p>{/if}
  {#if message}<MessageBar {message} />{/if}

  <div class="bar">
    <span class="muted grow">{isEmpty ? '' : t.inspect.size(document.text.length)}</span>
    <IconButton icon={Undo} label={t.commands.undo} disabled={!document.canUndo} onclick={() => inspector.undo()} />
    <IconButton icon={Redo} label={t.commands.redo} disabled={!document.canRedo} onclick={() => inspector.redo()} />
    <button disabled={isEmpty} onclick={() => (inspector.open(''), view.focus())}>{t.inspect.clear}</button>
    <button disabled={isEmpty} onclick={() => app.copy(decodedUrl(document.text, inspector.root.charset))}>
      {t.inspect.copyDecoded}
    </button>
    <button disabled={isEmpty} onclick={() => (inspector.sharing = 'markdown')}>{t.mask.copyAs}</button>
    <button title={shortcutOf('share')} disabled={isEmpty} onclick={() => runCommand('share')}>
      {t.mask.copyMasked}
    </button>
    <button class="primary" title={shortcutOf('copy')} disabled={isEmpty} onclick={() => inspector.copy()}>
      {t.inspect.copy}
    </button>
  </div>
</section>

{#if inspector.sharing}
  <Share text={document.realText} format={inspector.sharing} onclose={() => (inspector.sharing = undefined)} />
{/if}

<style>
  .card {
    flex: none;
  }
  .card:has(.url:focus-within) {
    border-color: var(--accent);
  }
  .url {
    --editor-most: min(142px, 22vh);
  }
  .bar {
    min-height: 41px;
    padding-right: 14px;
    font-size: 13px;
    border-top: 1px solid var(--line);
    border-bottom: 0;
  }
  .destination .chip {
    flex-shrink: 1;
    font-weight: 600;
    color: var(--accent);
    white-space: normal;
    background: var(--accent-soft);
  }
  .destination .mono {
    flex-basis: 180px;
  }
</style>
