<!-- @component A pile that opens on a click: its top card and size, or with an `icon` only the size. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon, { type IconName } from '../art/Icon.svelte';
  import CardBack from '../cards/CardBack.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { inspector } from '../cards/inspector.svelte';
  import { useBoard } from './context';
  import { areaName } from './names';
  import { cardsIn, type Area } from './places';

  let { area, icon }: { area: Area; icon?: IconName } = $props();

  const board = useBoard();
  const cards = $derived(cardsIn(board.view, area));
  const top = $derived(cards[0]);
  const fanned = $derived(area.zone === 'hand');
  /** A hand's known cards are listed first, and must be drawn last to be seen. */
  const sheets = $derived(fanned ? [...cards].reverse() : cards.slice(0, 1));
</script>

<button
  class={{ small: icon, fanned }}
  data-anchor
  data-pile
  data-zone={area.zone}
  data-seat={area.seat}
  title={areaName(area)}
  onclick={() => board.open(area)}
  onpointerenter={() => top && (inspector.near = { id: top })}
>
  <span class="unseen">{areaName(area)}: {t('table.cards', { count: cards.length })}</span>
  {#if icon}
    <Icon name={icon} /><b aria-hidden="true">{cards.length}</b>
  {:else}
    <span class={['stack', { thick: cards.length > 1 }]}>
      {#each sheets as id, index (index)}
        <span class="sheet" style:--along={cards.length > 1 ? index / (cards.length - 1) : 0.5}>
          {#if id}<CardFace {id} />{:else}<CardBack faction={area.seat ?? 'neutral'} />{/if}
        </span>
      {/each}
    </span>
    <span class="label" aria-hidden="true">
      {t(`zone.${area.zone.replace('galaxy_', '')}`)} <b>{cards.length}</b>
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    gap: 0.15rem;
    min-width: 0;
    min-height: 0;
    border-radius: 0.35rem;
    grid-template: minmax(0, 1fr) auto / 100%;
  }
  button:hover {
    filter: brightness(1.2);
  }
  .stack {
    position: relative;
    height: 100%;
    border: 1px dashed var(--line);
    border-radius: 0.45rem;
  }
  .thick {
    box-shadow:
      0.1rem 0.1rem #56648a,
      0.2rem 0.2rem #2b3450;
  }
  .sheet {
    --card-prices: none;
    position: absolute;
    inset: -1px;
  }
  .sheet :global(:is(.card-figures, .card-hit-points)) {
    display: none;
  }
  .fanned .stack {
    border: 0;
    box-shadow: none;
  }
  .fanned .sheet {
    left: calc((100% - 3.2rem) * var(--along));
    width: 3.2rem;
    inset-block: 0.2rem;
    rotate: calc((0.5 - var(--along)) * 12deg);
  }
  .label {
    color: var(--muted);
    font-size: 0.8rem;
    white-space: nowrap;
  }
  b {
    color: var(--ink);
  }
  .small {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    justify-content: center;
    min-height: 1.5rem;
    border: 1px solid var(--line);
    background: var(--panel);
    color: var(--muted);
    font-size: 0.85rem;
  }
</style>
