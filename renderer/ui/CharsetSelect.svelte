<script lang="ts">
  import { CHARSET_NAMES, findCharset, UTF8, type Charset } from '../../shared/encoding/charset.ts'
  import { t } from '../../shared/messages/index.ts'

  interface Props {
    charset: Charset | undefined
    onchoose: (charset: Charset) => void
    quiet?: boolean
    disabled?: boolean
  }
  const { charset = UTF8, onchoose, quiet, disabled }: Props = $props()
</script>

<select
  class={{ quiet }}
  {disabled}
  aria-label={t.app.charset}
  bind:value={() => charset.name, (name) => onchoose(findCharset(name)!)}
>
  {#each CHARSET_NAMES as name (name)}<option>{name}</option>{/each}
</select>
