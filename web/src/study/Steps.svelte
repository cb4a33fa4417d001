<!-- @component The steps of a line, numbered as they are marked on the table. -->
<script lang="ts">
  import type { Step } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Rich from '../cards/Rich.svelte';

  let { steps }: { steps: Step[] } = $props();

  const firstLikely = $derived(steps.findIndex(({ sure }) => !sure));
</script>

<ol>
  {#each steps as { label, sure }, index (index)}
    <li class={{ muted: !sure }}>
      {#if index === firstLikely}<i>{t('line.likely')}</i>{/if}
      <span class={['number', { sure }]}>{index + 1}</span><Rich text={label} />
    </li>
  {/each}
</ol>

<style>
  ol {
    line-height: 1.3;
  }
  li {
    display: inline;
    margin-right: 0.4em;
  }
  i {
    margin-right: 0.3em;
  }
  .number {
    margin-right: 0.25em;
    padding-inline: 0.35em;
    border: 1px solid var(--muted);
    border-radius: 1em;
    font: 700 0.8em var(--display);
  }
  .sure {
    border-color: var(--gold);
    background: var(--gold);
    color: #000;
  }
</style>
