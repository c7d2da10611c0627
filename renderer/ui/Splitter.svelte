<!-- Fills the gap between two panes, and is dragged or moved by the arrow keys. A double click undoes that. -->
<script lang="ts">
  import { t } from '../../shared/messages/index.ts'
  import { app, PANES, type Pane } from '../state/app.svelte.ts'

  interface Props {
    pane: Pane
    /** What is resized, if it is as large as its content until then. */
    sized?: HTMLElement
  }
  const { pane, sized }: Props = $props()

  const STEP = 3
  const { least, most, isColumn } = $derived(PANES[pane])

  let drag: { at: number; share: number } | undefined

  /** In percent of the window. */
  const shareOf = (length: number) => (100 * length) / (isColumn ? innerWidth : innerHeight)
  const current = () => app.shares[pane] ?? (sized ? shareOf(sized.getBoundingClientRect().height) : app.shareOf(pane))
  const resize = (share: number) => (app.shares[pane] = Math.max(least, Math.min(most, share)))

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    event.currentTarget.setPointerCapture(event.pointerId)
    drag = { at: isColumn ? event.x : event.y, share: current() }
  }

  function onkeydown(event: KeyboardEvent) {
    const [back, forth] = isColumn ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown']
    const by = { [back]: -STEP, [forth]: STEP, Home: -100, End: 100 }[event.key]
    if (!by) return
    event.preventDefault()
    resize(current() + by)
  }
</script>

<!-- A separator that takes the focus is a widget (WAI-ARIA 1.2). -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="separator"
  tabindex="0"
  aria-label={t.app.panes[pane]}
  aria-orientation={isColumn ? 'vertical' : 'horizontal'}
  aria-valuemin={least}
  aria-valuemax={most}
  aria-valuenow={Math.round(app.shareOf(pane))}
  {onpointerdown}
  onpointermove={({ x, y }) => drag && resize(drag.share + shareOf((isColumn ? x : y) - drag.at))}
  onlostpointercapture={() => (drag = undefined)}
  ondblclick={() => delete app.shares[pane]}
  {onkeydown}
></div>

<style>
  div {
    display: grid;
    flex: none;
    place-content: center;
    height: 12px;
    margin-block: -12px;
    border-radius: 4px;
    cursor: row-resize;
    touch-action: none;
    user-select: none;
  }
  div::after {
    content: '';
    width: 32px;
    height: 3px;
    background: var(--control-line);
    border-radius: 2px;
  }
  div:hover::after {
    background: var(--accent);
  }
  [aria-orientation='vertical'] {
    height: auto;
    margin: 0;
    cursor: col-resize;
  }
  [aria-orientation='vertical']::after {
    width: 3px;
    height: 32px;
  }
</style>
