<!-- @component The cards that the player keeps buying when the review prefers another. -->
<script lang="ts">
  import type { Career } from '../api/types';
  import { explain, t } from '../app/strings.svelte';
  import CardGrid from '../cards/CardGrid.svelte';
  import { loadGallery } from '../cards/catalogue.svelte';

  let { overrated }: { overrated: Career['overrated'] } = $props();
</script>

<h2 class="caption">{t('mine.overrated')}</h2>
{#if overrated.length}
  {#await loadGallery() then { cards }}
    {const nameOf = (id: string) => cards.find((card) => card.id === id)?.name}
    {#each overrated as { card, bought, outdone, points, better } (card)}
      <div data-overrated={card}>
        {#if nameOf(card)}<CardGrid cards={[{ id: card, copies: 1 }]} />{/if}
        <p>
          <b>{nameOf(card) ?? card}</b>
          {t('mine.outdone', { bought, outdone, points, better: nameOf(better) ?? better })}
        </p>
      </div>
    {/each}
  {:catch failure}
    <p role="alert">{explain(failure)}</p>
  {/await}
  <p class="muted">{t('mine.overrated_help')}</p>
{:else}
  <p>{t('mine.none_overrated')}</p>
{/if}

<style>
  div {
    --card-width: 5.5rem;
    display: grid;
    gap: 0.8rem;
    align-items: center;
    grid-template-columns: var(--card-width) 1fr;
  }
  p {
    grid-column: -2;
  }
  b {
    display: block;
  }
</style>
