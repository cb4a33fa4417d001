<!-- @component Several piles on one button that a finger can hit. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon, { type IconName } from '../art/Icon.svelte';
  import { useBoard } from './context';
  import { areaName } from './names';
  import { cardsIn, type Area } from './places';

  let { piles, opens }: { piles: [Area, IconName][]; opens: Area } = $props();

  const board = useBoard();
</script>

<button class={['panel', { paired: piles.length > 2 }]} onclick={() => board.open(opens)}>
  {#each piles as [area, icon] (area.zone)}
    {const count = $derived(cardsIn(board.view, area).length)}
    <span data-anchor data-pile data-zone={area.zone} data-seat={area.seat}>
      <span class="unseen">{areaName(area)}: {t('table.cards', { count })}.</span>
      <Icon name={icon} /><b aria-hidden="true">{count}</b>
    </span>
  {/each}
</button>

<style>
  button {
    position: relative;
    display: grid;
    width: 100%;
    height: 100%;
    padding: 0.1rem 0.2rem;
    color: var(--muted);
    font-size: 0.8rem;
    place-items: center;
  }
  .paired {
    width: 4.5rem;
    grid-template-columns: 1fr 1fr;
    justify-items: start;
  }
  [data-pile] {
    display: flex;
    gap: 0.1rem;
    align-items: center;
  }
  b {
    color: var(--ink);
  }
</style>
