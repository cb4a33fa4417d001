<!-- @component What an undo would take back: in a sentence, and then line by line. -->
<script lang="ts">
  import type { UndoLoss } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Rich from '../cards/Rich.svelte';

  let { loss }: { loss: UndoLoss } = $props();
</script>

<p><Rich text={loss.summary} /></p>
{#if loss.log.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul class="muted" tabindex="0" aria-label={t('undo.lost')}>
    {#each loss.log as { text }, index (index)}
      <li><Rich {text} /></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    overflow-y: auto;
    max-height: min(12rem, 24dvh);
    padding: 0.4rem 0.7rem;
    border-radius: 0.4rem;
    background: #0a1122;
    font-size: 0.9rem;
  }
</style>
