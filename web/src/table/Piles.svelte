<!-- @component A player's deck, discard pile and exiled cards, and the hand of the one across. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { useBoard } from './context';
  import Pile from './Pile.svelte';
  import PileCounts from './PileCounts.svelte';

  let { seat }: { seat: Seat } = $props();

  const zones = ['hand', 'deck', 'discard', 'exile'] as const;
  const board = useBoard();
  const far = $derived(seat !== board.near);
</script>

<div class={display.compact ? undefined : far ? 'far' : 'near'} data-region="{seat}-piles">
  {#if display.compact}
    <PileCounts
      piles={zones.map((zone) => [{ zone, seat }, zone])}
      opens={{ zone: 'discard', seat }}
    />
  {:else}
    {#if far}<Pile area={{ zone: 'hand', seat }} />{/if}
    <Pile area={{ zone: 'deck', seat }} />
    <Pile area={{ zone: 'discard', seat }} />
    <Pile area={{ zone: 'exile', seat }} icon="exile" />
  {/if}
</div>

<style>
  div {
    display: grid;
    min-height: 0;
  }
  .far {
    gap: 0.5rem;
    grid-template: 100% / 6.4rem 4rem 4rem 2.3rem;
  }
  .far > :global(:last-child) {
    align-self: center;
  }
  .near {
    gap: 0.15rem;
    grid-template: minmax(0, 1fr) minmax(0, 1fr) auto / 100%;
  }
</style>
