<!-- @component One way to win a puzzle, for whoever asks to see it. -->
<script lang="ts">
  import type { Solution } from '../api/types';
  import { explain, t } from '../app/strings.svelte';
  import Rich from '../cards/Rich.svelte';
  import type { Game } from '../game/game.svelte';

  let { game }: { game: Game } = $props();

  let open = $state(false);
</script>

<details data-region="solution" bind:open>
  <summary>{t('puzzles.solution')}</summary>
  {#if open}
    {#await game.call<Solution>('solution') then { steps, whole }}
      <ol>
        {#each steps as { label }, index (index)}<li><Rich text={label} /></li>{/each}
      </ol>
      {#if !whole}<p class="muted">{t(steps.length ? 'puzzles.depends' : 'puzzles.no_win')}</p>{/if}
    {:catch failure}
      <p role="alert">{explain(failure)}</p>
    {/await}
  {/if}
</details>

<style>
  summary {
    align-content: center;
    min-height: var(--target);
    color: var(--gold);
    cursor: pointer;
  }
  ol {
    padding-left: 1.6em;
    list-style: decimal;
  }
</style>
