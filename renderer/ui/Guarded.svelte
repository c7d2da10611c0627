<!-- A fault in one panel must not blank the window or take the user's text with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages/index.ts'

  const { children }: { children: Snippet } = $props()
</script>

<svelte:boundary>
  {@render children()}
  {#snippet failed(_error, reset)}
    <p class="banner problem" role="alert">{t.app.failed} <button onclick={reset}>{t.app.retry}</button></p>
  {/snippet}
</svelte:boundary>
