<!-- @component A player's deck, discard pile and exiled cards, and the hand of the one across. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { useBoard } from './context';
  import Pile from './Pile.svelte';

  let { seat }: { seat: Seat } = $props();

  const board = useBoard();
  const far = $derived(seat !== board.near);
</script>

<div class={far ? 'far' : 'near'} data-region="{seat}-piles">
  {#if far || display.compact}
    <Pile area={{ zone: 'hand', seat }} icon="hand" small={display.compact} />
  {/if}
  <Pile area={{ zone: 'deck', seat }} icon="deck" small={display.compact} />
  <Pile area={{ zone: 'discard', seat }} icon="discard" small={display.compact} />
  <Pile area={{ zone: 'exile', seat }} icon="exile" small />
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
  :global(.compact) div {
    gap: 0.2rem;
    grid-template: 1fr 1fr / 2.5rem 2.5rem;
  }
  :global(.compact) .far > :global(:last-child) {
    align-self: stretch;
  }
</style>
