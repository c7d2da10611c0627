<script lang="ts" generics="Id extends string">
  let { tabs, label, chosen = $bindable() }: { tabs: Record<Id, string>; label: string; chosen: Id } = $props()

  const ids = $derived(Object.keys(tabs) as Id[])

  function onkeydown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key]
    if (!step) return
    const index = (ids.indexOf(chosen) + step + ids.length) % ids.length
    chosen = ids[index]!
    currentTarget.parentElement!.querySelectorAll('button')[index]!.focus()
  }
</script>

<div role="tablist" aria-label={label}>
  {#each ids as id (id)}
    {const isChosen = $derived(id === chosen)}
    <button
      class="tab"
      role="tab"
      aria-selected={isChosen}
      tabindex={isChosen ? 0 : -1}
      onclick={() => (chosen = id)}
      {onkeydown}
    >
      {tabs[id]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
  }
  .tab {
    min-height: 26px;
  }
</style>
