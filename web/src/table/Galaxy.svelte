<!-- @component The galaxy deck and its discard pile, the row, and the Pilots. -->
<script lang="ts">
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import { pilot } from '../cards/catalogue.svelte';
  import { useBoard } from './context';
  import Piece from './Piece.svelte';
  import Pile from './Pile.svelte';
  import PileCounts from './PileCounts.svelte';

  const board = useBoard();
</script>

<section data-region="row" aria-label={t('zone.row')}>
  <div class="piles">
    {#if display.compact}
      <PileCounts
        piles={[
          [{ zone: 'galaxy_deck' }, 'deck'],
          [{ zone: 'galaxy_discard' }, 'discard'],
        ]}
        opens={{ zone: 'galaxy_discard' }}
      />
    {:else}
      <Pile area={{ zone: 'galaxy_deck' }} />
      <Pile area={{ zone: 'galaxy_discard' }} />
    {/if}
  </div>
  {#each board.view.row as id, index (index)}
    <Piece place={{ zone: 'row', index }} {id} state={board.view.terms?.[id]} />
  {/each}
  <div class="pilots">
    {#if board.view.pilots}
      <Piece
        place={{ zone: 'pilots', index: 0 }}
        id={pilot()}
        state={board.view.terms?.[pilot() ?? '']}
      />
      <span class="copies">×{board.view.pilots}</span>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.4rem;
    justify-content: center;
    min-height: 0;
    padding-bottom: 1.1rem;
    grid-area: row;
    grid-template: 100% / 4.3rem repeat(7, minmax(0, 8.6rem));
  }
  .piles {
    display: grid;
    gap: 0.3rem;
    margin-right: 0.25rem;
    grid-template: repeat(2, minmax(0, 1fr)) / 100%;
  }
  .pilots {
    position: relative;
    grid-column: -2;
  }
  .copies {
    top: 4.2rem;
    bottom: auto;
  }
  :global(.compact) section {
    gap: 0.35rem;
    padding: 0.1rem;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr)) var(--strip);
  }
  :global(.compact) .piles {
    display: block;
    margin: 0;
    grid-area: 1 / 4;
  }
  :global(.compact) .pilots :global(.card-text) {
    display: none;
  }
  :global(.compact) .copies {
    top: auto;
    right: 0;
    bottom: 0.45rem;
    padding-block: 0;
    font-size: 0.66rem;
  }
  :global(.compact.sideways) section {
    grid-template: 100% / var(--strip) repeat(6, minmax(0, 1fr)) minmax(var(--strip), 0.6fr);
  }
  :global(.compact.sideways) .piles {
    grid-area: 1 / 1;
  }
</style>
