<!-- @component Lays out a prompt's cards that are in piles, so that they too are answered by a click. -->
<script lang="ts">
  import type { Answer } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { useBoard } from '../table/context';
  import { areaName } from '../table/names';
  import Piece from '../table/Piece.svelte';
  import { isLaidOut } from '../table/places';

  let { answers }: { answers: Answer[] } = $props();

  const board = useBoard();
  const piled = $derived(
    answers.flatMap(({ place, card }) =>
      place && card && !isLaidOut(place, board.near) ? [{ place, card }] : [],
    ),
  );
  const copies = (id: string) => piled.filter(({ card }) => card === id);
  const distinct = $derived(piled.filter((entry) => copies(entry.card)[0] === entry));
  let folded = $state(false);
</script>

{#if piled[0]}
  <section data-region="tray" aria-label={areaName(piled[0].place)}>
    <div class="head">
      <h2 class="caption">{areaName(piled[0].place)}</h2>
      <button class="button quiet" aria-expanded={!folded} onclick={() => (folded = !folded)}>
        <Icon name="eye" />{t(folded ? 'prompt.show_cards' : 'prompt.show_table')}
      </button>
    </div>
    {#if !folded}
      <ul>
        {#each distinct as { place, card } (card)}
          <li>
            <Piece {place} id={card} />
            {#if copies(card).length > 1}<span class="copies">×{copies(card).length}</span>{/if}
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
  }
  ul {
    display: flex;
    overflow-y: auto;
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
  :global(.compact) ul {
    gap: 0.6rem;
    padding-inline: 0.4rem;
  }
  :global(.compact) li {
    width: 8.6rem;
    height: 11.4rem;
  }
</style>
