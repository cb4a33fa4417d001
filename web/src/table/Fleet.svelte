<!-- @component A player's capital ships, which stand beside the base that they protect. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { factionName } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { markOverflow } from '../ui/overflow';
  import { useBoard } from './context';
  import Piece from './Piece.svelte';

  let { seat }: { seat: Seat } = $props();

  const board = useBoard();
  const ships = $derived(
    [...board.view[seat].play.entries()].filter(([, ship]) => cardOf(ship.card).kind === 'ship'),
  );
  const rows = $derived(ships.length > 3 ? 2 : 1);
</script>

<section
  data-region="{seat}-fleet"
  class={['board-line', { near: seat === board.near }]}
  aria-label="{t('table.ships')} ({factionName(seat)})"
  style:--ships={ships.length}
  style:--rows={rows}
  style:--columns={Math.max(1, Math.ceil(ships.length / rows))}
  {@attach markOverflow}
>
  {#each ships as [index, ship] (index)}
    <Piece place={{ zone: 'play', seat, index }} id={ship.card} state={ship} beside />
  {/each}
</section>

<style>
  section {
    --card-prices: none;
    display: grid;
    gap: 0.35rem;
    min-width: 0;
    min-height: 0;
  }
  .near {
    align-content: end;
    grid-auto-rows: minmax(0, 5.2rem);
    grid-template-columns: 100%;
  }
  section:not(.near) {
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 8.5rem));
  }
  :global(.compact .board) section {
    flex: 0 1 calc(var(--ships) * 6rem);
    margin: -0.25rem -0.25rem -0.4rem;
  }
  :global(.compact .board) section:not(:has(*)) {
    display: none;
  }
  :global(.compact) section > :global(*) {
    flex: 1 0 max(var(--target), 3.1rem);
  }
</style>
