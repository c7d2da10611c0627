<script lang="ts">
  import type { Component } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  const {
    icon: Icon,
    label,
    ...rest
  }: { icon: Component<{ size: number }>; label: string } & HTMLButtonAttributes = $props()
</script>

<button class="quiet" aria-label={label} title={label} {...rest}><Icon size={14} /></button>
