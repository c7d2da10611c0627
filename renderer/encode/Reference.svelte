<script lang="ts">
  import { asciiReference, type ReferenceRow } from '../../shared/convert/side-by-side.ts'
  import { t } from '../../shared/messages/index.ts'
  import { codePointLabel } from '../../shared/text/invisible.ts'
  import { characterName } from '../state/on-demand.svelte.ts'
  import Text from '../ui/Text.svelte'

  const { columns } = t.bytes
  const all = asciiReference()

  let search = $state('')
  const rows = $derived(all.filter(matches))

  /** One character is looked for as itself, since nearly every name holds any one letter. */
  function matches({ character, class: kind, spellings }: ReferenceRow): boolean {
    if (search.length <= 1)
      return search === '' || character === search || spellings.some(({ text }) => text === search)
    const hex = `%${codePointLabel(character).slice(-2)}`
    const words = [hex, codePointLabel(character), characterName(character), t.bytes.classes[kind]]
    return words.some((word) => word.toLowerCase().includes(search.trim().toLowerCase()))
  }
</script>

<div class="bar">
  <input
    type="search"
    autocomplete="off"
    aria-label={t.encode.search}
    placeholder={t.encode.searchPlaceholder}
    bind:value={search}
  />
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="table" role="table" aria-label={t.encode.tables.reference} tabindex="0">
  <div class="line heading" role="row">
    {#each [columns.character, columns.codePoint, columns.name, columns.class, columns.percent, t.encode.others] as heading (heading)}
      <span role="columnheader">{heading}</span>
    {/each}
  </div>
  {#each rows as { character, class: kind, spellings: [strict, ...others] } (character)}
    <div class="line" role="row">
      <span role="cell" class="mono"><Text text={character === ' ' ? '␣' : character} /></span>
      <span role="cell" class="mono">{codePointLabel(character)}</span>
      <span role="cell" class="muted">{characterName(character)}</span>
      <span role="cell" class="muted">{t.bytes.classes[kind]}</span>
      <span role="cell" class="mono">{strict!.text}</span>
      <span role="cell">
        {#each others as { text, profiles } (text)}
          <b class="mono">{text}</b>
          <span class="muted">{profiles.map(({ id }) => t.profiles[id].name).join(' · ')}</span>
        {/each}
      </span>
    </div>
  {/each}
</div>
{#if rows.length === 0}<p class="blank">{t.encode.noMatch}</p>{/if}

<style>
  input[type='search'] {
    width: 260px;
  }
  .table {
    flex: 1 1 0;
    overflow-y: auto;
  }
  .line {
    grid-template-columns: 56px 70px minmax(0, 1fr) 84px 54px minmax(0, 3fr);
    font-size: 12px;
  }
</style>
