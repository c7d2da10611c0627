<!--
  The lines of a long list that are in view, inside the element that scrolls. They are all one height, so none is
  measured: a general list library lays the list out twice more, which costs a paste a third of its time.
-->
<script lang="ts" generics="Item">
  import { untrack, type Snippet } from 'svelte'
  import { LINE_HEIGHT } from './list-keys.ts'

  interface Props {
    items: readonly Item[]
    /** This line is scrolled to, and stays in the page for a screen reader or a running edit. -1 for none. */
    cursor: number
    /** How far the list is scrolled. */
    top?: number
    /** Whether a line of headings stays above the others. */
    hasHeading?: boolean
    line: Snippet<[Item, number]>
  }
  let { items, cursor, top = $bindable(0), hasHeading, line }: Props = $props()

  /** A line that is being edited is taller, and pushes this many into view. */
  const SPARE = { above: 5, below: 1 }

  let scroller: HTMLElement
  let height = $state<number>()
  const count = $derived(items.length)
  const fitting = $derived(Math.ceil((height ?? innerHeight / 2) / LINE_HEIGHT))
  const first = $derived(Math.max(0, Math.min(count - fitting, Math.floor(top / LINE_HEIGHT))))
  const positions = $derived.by(() => {
    const from = Math.max(0, first - SPARE.above)
    const inView = Array.from({ length: Math.min(count, first + fitting + SPARE.below) - from }, (_, at) => from + at)
    const isApart = cursor >= 0 && cursor < count && !inView.includes(cursor)
    return isApart ? [...inView, cursor].sort((a, b) => a - b) : inView
  })

  function follow({ parentElement }: HTMLElement) {
    scroller = parentElement!
    const onscroll = () => (top = scroller.scrollTop)
    // A list that is hidden has no height, and will have its old one again.
    const observer = new ResizeObserver(([entry]) => (height = entry!.contentRect.height || height))
    untrack(() => top > 0 && (scroller.scrollTop = top))
    scroller.addEventListener('scroll', onscroll)
    observer.observe(scroller)
    return () => {
      scroller.removeEventListener('scroll', onscroll)
      observer.disconnect()
    }
  }

  const isMeasured = $derived(height !== undefined)
  const target = $derived(cursor)
  $effect(() => {
    if (!isMeasured || target < 0) return
    untrack(() => {
      const least = (target + (hasHeading ? 2 : 1)) * LINE_HEIGHT - height!
      const wanted = Math.min(target * LINE_HEIGHT, Math.max(top, least))
      if (wanted !== top) scroller.scrollTop = top = wanted
    })
  })
</script>

<div class="all" role="presentation" style:min-height="{count * LINE_HEIGHT}px" {@attach follow}>
  {#each positions as position, order (position)}
    <div role="presentation" style:margin-top="{(position - (positions[order - 1] ?? -1) - 1) * LINE_HEIGHT}px">
      {@render line(items[position]!, position)}
    </div>
  {/each}
</div>

<style>
  .all {
    display: flow-root;
  }
</style>
