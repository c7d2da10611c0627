<script lang="ts">
  import { t } from '../shared/messages/index.ts'
  import { onShortcut, openFile, runCommand, shortcutOf, showView } from './commands.ts'
  import Compare from './compare/Compare.svelte'
  import Encode from './encode/Encode.svelte'
  import Files from './files/Files.svelte'
  import Inspect from './inspect/Inspect.svelte'
  import { app, VIEWS } from './state/app.svelte.ts'
  import { preferences } from './state/preferences.svelte.ts'

  const tabs = VIEWS.map((id) => ({ id, label: t.commands[id], title: shortcutOf(id) }))

  const RESIZE_PAUSE = 300
  let resizing: number | undefined

  function rememberSize() {
    clearTimeout(resizing)
    resizing = window.setTimeout(() => preferences.change({ width: outerWidth, height: outerHeight }), RESIZE_PAUSE)
  }

  /** A dropped file is opened in Files, wherever it lands. Left alone, the browser would navigate to it. */
  function takeFile(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    if (event.type === 'drop' && event.dataTransfer.files[0]) openFile(event.dataTransfer.files[0])
  }
</script>

<svelte:window
  onresize={rememberSize}
  onkeydowncapture={onShortcut}
  ondragovercapture={takeFile}
  ondropcapture={takeFile}
/>

<header>
  <h1>URLoupe</h1>
  <nav aria-label={t.app.views}>
    {#each tabs as { id, label, title } (id)}
      <button class="tab" {title} aria-current={app.view === id && 'page'} onclick={() => showView(id)}>{label}</button>
    {/each}
  </nav>
  <span class="muted">{t.app.privacy}</span>
  <button aria-pressed={app.hidesSecrets} title={shortcutOf('hide')} onclick={() => runCommand('hide')}>
    {t.commands.hide}
  </button>
</header>

<main class={{ hiding: app.hidesSecrets }}>
  {#if app.view === 'inspect'}<Inspect />{:else if app.view === 'encode'}<Encode
    />{:else if app.view === 'compare'}<Compare />{:else}<Files />{/if}
  <div role="status">
    {#if app.notice}<p class={['notice', { problem: app.notice.isProblem }]}>{app.notice.text}</p>{/if}
  </div>
</main>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 18px;
    height: 45px;
    padding: 0 16px;
    background: var(--surface);
    border-bottom: 1px solid var(--line);
  }
  h1 {
    margin: 0;
    font-size: 15px;
  }
  nav {
    display: flex;
    flex: 1;
    align-self: stretch;
  }
  nav .tab {
    padding: 0 12px;
    font-size: 13px;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    min-height: 0;
    padding: 14px 16px;
    overflow: auto;
  }
  /* A filter, a search or a base URL may hold a secret too. */
  .hiding :global(input) {
    -webkit-text-security: disc;
  }
  [role='status'] {
    position: fixed;
    bottom: 28px;
    left: 50%;
    z-index: 2;
    translate: -50%;
    pointer-events: none;
  }
  .notice {
    margin: 0;
    padding: 8px 14px;
    color: var(--surface);
    background: var(--text);
    border-radius: 8px;
  }
  .problem {
    background: var(--error);
  }
</style>
