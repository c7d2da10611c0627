<script lang="ts">
  import { checkLogin } from '../../shared/compare/login.ts'
  import { t } from '../../shared/messages/index.ts'
  import { app } from '../state/app.svelte.ts'
  import { JOB_FIELDS } from '../state/comparer.svelte.ts'
  import { work } from '../state/work.svelte.ts'
  import Status from '../ui/Status.svelte'

  const { comparer } = work

  const { request, callback, token }: { request: string; callback: string; token: string } = $props()

  const items = $derived.by(() => {
    const shown = checkLogin(request, callback, token)
    if (!app.hidesSecrets) return shown
    // A masked verifier gives no challenge. The real verdict quotes nothing, so it can be shown.
    const [realRequest = '', ...rest] = JOB_FIELDS.login.map((field) => comparer.documentOf(field).realText)
    const real = checkLogin(realRequest, rest[0]!, rest[1]).find(({ item }) => item === 'pkce')
    return shown.map((own) => (own.item === 'pkce' && real) || own)
  })
</script>

<div class="bar">
  <h2>{t.login.summary(items.filter(({ status }) => status === 'fail').length)}</h2>
  <span class="chip">{t.login.unverified}</span>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul tabindex="0" aria-label={t.compare.jobs.login}>
  {#each items as { item, status, text } (item)}
    <li class={['line', { muted: status === 'skip' }]}>
      <Status kind={status} />
      <b>{t.login.items[item]}</b>
      <span>{text}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow-y: auto;
  }
  .line {
    grid-template-columns: 16px 150px minmax(0, 1fr);
    padding-block: 6px;
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 500;
  }
</style>
