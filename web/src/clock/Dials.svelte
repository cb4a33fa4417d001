<!-- @component Both clocks side by side, for where the players' names are not in sight. -->
<script lang="ts">
  import { seats } from '../app/sides.svelte';
  import type { Countdown } from './countdown.svelte';
  import Dial from './Dial.svelte';

  let { countdown }: { countdown: Countdown | undefined } = $props();
</script>

{#if countdown}
  <div>
    {#each seats() as seat (seat)}<Dial {countdown} {seat} crested />{/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 0.25em;
    justify-content: var(--dials, center);
  }
  :global(.board-prompt) div {
    flex-direction: column;
    gap: 0.1rem;
    font-size: 0.9rem;
  }
</style>
