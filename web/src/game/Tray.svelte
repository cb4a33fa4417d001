<!-- @component Lays out a prompt's cards that are in piles, so that they too are answered by a click. -->
<script lang="ts">
  import type { Answer } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import { useBoard } from '../table/context';
  import { areaName } from '../table/names';
  import Piece from '../table/Piece.svelte';
  import { isLaidOut, sameArea } from '../table/places';

  let { answers }: { answers: Answer[] } = $props();

  const board = useBoard();
  const piled = $derived(
    answers.flatMap(({ place, card }) =>
      place && card && !isLaidOut(place, board.near) ? [{ place, card }] : [],
    ),
  );
  const copies = (of: (typeof piled)[number]) =>
    piled.filter(({ card, place }) => card === of.card && sameArea(place, of.place));
  const distinct = $derived(piled.filter((entry) => copies(entry)[0] === entry));
  const piles = $derived([...new Set(piled.map(({ place }) => areaName(place)))]);
  /** No answer lies on the table, so a phone may cover more of it. */
  const roomy = $derived(answers.filter(({ place }) => place).length === piled.length);
  const columns = $derived.by(() => {
    const count = distinct.length;
    if (display.sideways) return count > 5 && roomy ? Math.ceil(count / 2) : count;
    return count === 4 ? 2 : Math.min(count, count > 9 ? 4 : 3);
  });
  /** While secret bases are picked, those on offer lie after those already in the reserve. */
  const picked = $derived.by(() => {
    const reserve = board.view[board.near].bases;
    const picking = piled.every(
      ({ place }) => place.zone === 'bases' && place.index >= reserve.length,
    );
    return picking ? reserve.map((id) => `[[card:${id}]]`).join(', ') : '';
  });
  let folded = $state(false);
</script>

{#if piled.length}
  <section
    class={{ roomy, folded }}
    data-region="tray"
    aria-label={piles.join(' · ')}
    style:--rows={Math.ceil(distinct.length / columns)}
  >
    <div class="head">
      <div>
        <h2 class="caption">{piles.join(' · ')}</h2>
        {#if picked}<p><Rich text={t('prompt.picked', { cards: picked })} links /></p>{/if}
      </div>
      <button class="button quiet" aria-expanded={!folded} onclick={() => (folded = !folded)}>
        <Icon name="eye" />{t(folded ? 'prompt.show_cards' : 'prompt.show_table')}
      </button>
    </div>
    {#if !folded}
      <ul data-scrolls style:--columns={columns}>
        {#each distinct as entry (entry)}
          {const { place, card } = $derived(entry)}
          <li>
            <Piece {place} id={card} />
            {#if copies(entry).length > 1}<span class="copies">×{copies(entry).length}</span>{/if}
            {#if piles.length > 1}<span class="copies pile">{t(`zone.${place.zone}`)}</span>{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </section>
{/if}

<style>
  section {
    z-index: 10;
    display: flex;
    flex-direction: column;
    max-width: 100%;
    max-height: 100%;
    border: 1px solid var(--gold);
    border-radius: 0.9rem;
    background: radial-gradient(80% 10rem at 50% 0, #21345e, transparent) var(--panel-solid);
    box-shadow: 0 0 3rem 1rem #000c;
    grid-area: far / row / play / row;
    place-self: end center;
  }
  .head {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.15rem 0.3rem 0.15rem 0.9rem;
    font-size: 0.88rem;
    line-height: 1.15;
  }
  .head button {
    flex: none;
  }
  ul {
    display: flex;
    overflow: auto;
    flex-wrap: wrap;
    gap: 0.8rem;
    justify-content: center;
    padding: 0.5rem 0.9rem 1rem;
  }
  li {
    position: relative;
    width: 9.3rem;
    height: 13.2rem;
  }
  .pile {
    inset: 35% -0.3rem auto auto;
  }

  /* Out of the grid's flow, so that its cards cannot stretch the table's rows. */
  :global(.compact) section {
    --card-prices: flex;
    position: absolute;
    width: 100%;
    height: calc(var(--rows) * 11.5rem + 3.3rem);
    margin-top: auto;
    border-radius: 0.6rem;
    box-shadow: 0 0 0.8rem #000;
    grid-area: far / 1 / play / -1;
    inset: 0;
    place-self: stretch;
  }
  :global(.compact) .roomy {
    grid-row-end: hand;
  }
  :global(.compact) .head {
    gap: 0.3rem;
    padding-block: 0;
  }
  :global(.compact) ul {
    display: grid;
    flex: 1;
    gap: 0.5rem;
    padding: 0.35rem 0.45rem 0.5rem;
    grid-auto-rows: minmax(4.4rem, 11rem);
    grid-template-columns: repeat(var(--columns), minmax(4.6rem, 9.5rem));
    place-content: safe center;
  }
  :global(.compact) li {
    width: auto;
    height: auto;
  }
  :global(.compact.sideways) section {
    flex-direction: row;
    grid-row: row;
  }
  :global(.compact.sideways) .roomy {
    grid-row: row / lanes;
  }
  :global(.sideways) .head {
    flex: 0 0 6.4rem;
    flex-direction: column;
    gap: 0.1rem;
    justify-content: center;
    padding: 0 0 0 0.3rem;
    font-size: 0.8rem;
    text-align: center;
  }
  :global(.sideways) .caption {
    font-size: 0.66rem;
    letter-spacing: 0;
  }
  :global(.sideways) ul {
    grid-auto-rows: minmax(var(--target), 11rem);
  }
  :global(:root.compact) section.folded {
    width: fit-content;
    height: fit-content;
    margin: auto auto 0;
  }
  :global(.compact) .folded .head > div {
    display: none;
  }
  :global(.compact) .folded .head {
    padding: 0;
  }
</style>
