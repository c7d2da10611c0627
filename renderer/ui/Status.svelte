<!-- A severity or the result of a check, told by shape and name as well as by colour. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import CircleX from '@lucide/svelte/icons/circle-x'
  import Info from '@lucide/svelte/icons/info'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { t } from '../../shared/messages/index.ts'

  const LOOKS = {
    error: [CircleX, 'error'],
    warning: [TriangleAlert, 'warning'],
    note: [Info, 'muted'],
    pass: [CircleCheck, 'host'],
    fail: [CircleX, 'error'],
    warn: [TriangleAlert, 'warning'],
    skip: [CircleDashed, 'muted'],
  } as const
  const NAMES = { ...t.inspect.severities, ...t.login.statuses }

  const { kind, size = 16 }: { kind: keyof typeof LOOKS; size?: number } = $props()
  const [Icon, colour] = $derived(LOOKS[kind])
</script>

<span role="img" aria-label={NAMES[kind]} style:color="var(--{colour})"><Icon {size} /></span>

<style>
  span {
    display: grid;
    flex: none;
  }
</style>
