<script lang="ts">
  import type { LoginSummary } from '../../shared/files/logins.ts'
  import { t } from '../../shared/messages/index.ts'
  import Status from '../ui/Status.svelte'
  import Text from '../ui/Text.svelte'
  import { checkLoginOf } from './row-actions.ts'

  const { logins }: { logins: readonly LoginSummary[] } = $props()
</script>

<section class="card" aria-label={t.files.logins}>
  {#each logins as { index, host, failures } (index)}
    <div class="line">
      <Status kind={failures > 0 ? 'fail' : 'pass'} />
      <span>{t.files.loginAt} <b class="mono"><Text text={host} most={80} /></b>: {t.login.summary(failures)}</span>
      <button class={{ primary: failures > 0 }} onclick={() => checkLoginOf(index)}>{t.files.showChecks}</button>
    </div>
  {/each}
</section>

<style>
  .card {
    flex: none;
    max-height: 120px;
    overflow-y: auto;
  }
  .line {
    flex: none;
    grid-template-columns: 16px minmax(0, 1fr) auto;
    padding-block: 5px;
  }
  b {
    font-weight: 600;
  }
</style>
