<!-- @component The game in sentences, by turn. It follows the newest unless one scrolls back. -->
<script lang="ts">
  import type { LogLine } from '../api/types';
  import { factionName } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Rich from '../cards/Rich.svelte';

  let { lines }: { lines: LogLine[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section data-region="log" aria-label={t('table.log')} tabindex="0">
  <div>
    {#each lines as line, index (index)}
      {#if line.turn_number !== lines[index - 1]?.turn_number}
        <h2 class="caption {line.turn}">
          <Crest faction={line.turn} />
          {t('table.turn', { number: line.turn_number })} · {factionName(line.turn)}
        </h2>
      {/if}
      <p><Rich text={line.text} links /></p>
    {:else}
      <p class="muted">{t('table.empty_log')}</p>
    {/each}
  </div>
</section>

<style>
  /* A reversed column scrolls from its end, so it stays there as lines are added. */
  section {
    display: flex;
    flex-direction: column-reverse;
    overflow-y: auto;
    height: 100%;
    max-height: 75dvh;
    padding: 0.3rem 0.65rem 0.5rem;
    border-radius: inherit;
    font-size: 0.86rem;
    line-height: 1.22;
  }
  div {
    margin-bottom: auto;
  }
  h2 {
    margin-top: 0.6rem;
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--mid);
    color: var(--tint);
  }
  p {
    margin-top: 0.22rem;
  }
</style>
