<!-- The user's text, only ever as text: cut to a length, with invisible characters named and never obeyed. -->
<script lang="ts">
  import { t } from '../../shared/messages/index.ts'
  import { headOf, type Span } from '../../shared/text/span.ts'
  import { piecesToShow } from './pieces.ts'

  interface Props {
    text: string
    most?: number
    differences?: readonly Span[]
    faults?: readonly Span[]
    strong?: readonly Span[]
    keepsLines?: boolean
  }
  const { text, most = 200, differences, faults, strong, keepsLines }: Props = $props()

  const head = $derived(headOf(text, most))
  const isPlain = $derived(!differences?.length && !faults?.length && !strong?.length && !/[^ -~]/.test(head))
</script>

{#if isPlain}{head}{:else}{#each piecesToShow(head, { difference: differences, fault: faults, strong }, keepsLines) as piece, index (index)}<span
      class={[piece.kind, piece.mark]}
    >
      {piece.text}
    </span>{/each}{/if}{#if head.length < text.length}<span class="more">
    {t.app.more(text.length - head.length)}
  </span>{/if}

<style>
  .invisible {
    margin: 0 1px;
    padding: 0 3px;
    font-size: 10px;
    color: var(--error);
    white-space: nowrap;
    background: var(--error-soft);
    border-radius: 3px;
  }
  .isolated {
    unicode-bidi: isolate;
  }
  .difference {
    background: var(--marked);
    border-bottom: 1px solid var(--warning);
    border-radius: 2px;
  }
  .fault {
    color: var(--error);
    text-decoration: underline wavy;
    text-underline-offset: 3px;
  }
  .strong {
    font-weight: 700;
  }
  .more {
    font-family: var(--sans);
    color: var(--muted);
  }
</style>
