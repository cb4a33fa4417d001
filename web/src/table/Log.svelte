<!-- @component The game in sentences, by turn. It follows the newest unless one scrolls back. -->
<script lang="ts">
  import type { LogLine } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Rich from '../cards/Rich.svelte';

  let { lines }: { lines: LogLine[] } = $props();

  const slack = 40;
  let element: HTMLElement;
  let following = true;

  function scrolled() {
    following = element.scrollHeight - element.scrollTop - element.clientHeight < slack;
  }

  $effect(() => {
    if (!lines.length || !following) return;
    const frame = requestAnimationFrame(() => (element.scrollTop = element.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  bind:this={element}
  data-region="log"
  aria-label={t('table.log')}
  tabindex="0"
  onscroll={scrolled}
>
  {#each lines as line, index (index)}
    {#if line.turn_number !== lines[index - 1]?.turn_number}
      <h2 class="caption {line.turn}">
        <Crest faction={line.turn} />
        {t('table.turn', { number: line.turn_number })} · {t(`faction.${line.turn}`)}
      </h2>
    {/if}
    <p><Rich text={line.text} links /></p>
  {:else}
    <p class="muted">{t('table.empty_log')}</p>
  {/each}
</section>

<style>
  section {
    overflow-y: auto;
    height: 100%;
    max-height: 75dvh;
    padding: 0.3rem 0.65rem 0.5rem;
    border-radius: inherit;
    font-size: 0.86rem;
    line-height: 1.22;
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
