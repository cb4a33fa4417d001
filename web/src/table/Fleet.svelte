<!-- @component A player's capital ships, which stand beside the base that they protect. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { useBoard } from './context';
  import Piece from './Piece.svelte';

  let { seat }: { seat: Seat } = $props();

  const board = useBoard();
  const ships = $derived(
    [...board.view[seat].play.entries()].filter(([, ship]) => cardOf(ship.card).kind === 'ship'),
  );
  const rows = $derived(ships.length > 3 || display.compact ? 2 : 1);
</script>

<section
  data-region="{seat}-fleet"
  class={seat === board.near ? 'near' : 'far'}
  aria-label="{t('table.ships')} ({t(`faction.${seat}`)})"
  style:--rows={rows}
  style:--columns={Math.max(1, Math.ceil(ships.length / rows))}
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
  .far,
  :global(.compact) section {
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 8.5rem));
  }
  :global(.compact) section {
    gap: 0.2rem;
  }
</style>
