<!-- @component Every card, to be searched by any word on it or by its name in another language. -->
<script lang="ts">
  import type { Card } from '../api/types';
  import { keptForAddress } from '../app/place';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import CardGrid from '../cards/CardGrid.svelte';
  import { loadCards } from '../cards/catalogue.svelte';
  import { relevance } from '../cards/search';
  import { describe } from '../cards/words';
  import Choice from '../ui/Choice.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from './Page.svelte';

  const factions = ['all', 'empire', 'rebel', 'neutral'] as const;
  const kinds = ['all', 'unit', 'ship', 'base'] as const;
  const loading = loadCards();

  const unfiltered = $state({
    search: '',
    faction: 'all' as (typeof factions)[number],
    kind: 'all' as (typeof kinds)[number],
  });
  const filters = keptForAddress('filters', unfiltered);

  function find(cards: Card[]): Card[] {
    return cards
      .filter((card) => [card.faction, 'all'].includes(filters.faction))
      .filter((card) => [card.kind, 'all'].includes(filters.kind))
      .map((card) => {
        const words = { names: [card.name, ...card.aliases], text: describe(card) };
        return { card, score: relevance(words, filters.search) };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || order(a.card, b.card))
      .map(({ card }) => card);
  }

  const order = (a: Card, b: Card) =>
    Number(a.kind === 'base') - Number(b.kind === 'base') ||
    factions.indexOf(a.faction) - factions.indexOf(b.faction) ||
    b.cost - a.cost;
</script>

<Page title={t('nav.cards')}>
  <h1 class="unseen">{t('nav.cards')}</h1>
  {#await loading}
    <Loading />
  {:then cards}
    {const found = $derived(find(cards))}
    <div class="filters panel">
      <label>
        <span class="caption">{t('gallery.search')}</span>
        <input type="search" bind:value={filters.search} placeholder={t('gallery.placeholder')} />
      </label>
      <Choice
        legend={t('gallery.faction')}
        options={factions.map((value) => ({
          value,
          name: t(value === 'all' ? 'gallery.all' : `faction.${value}`),
        }))}
        value={filters.faction}
        onchange={(value) => (filters.faction = value)}
      >
        {#snippet picture(value)}{#if value !== 'all'}<Crest faction={value} />{/if}{/snippet}
      </Choice>
      <Choice
        legend={t('gallery.kind')}
        options={kinds.map((value) => ({
          value,
          name: t(value === 'all' ? 'gallery.all' : `kind.${value}`),
        }))}
        value={filters.kind}
        onchange={(value) => (filters.kind = value)}
      />
    </div>
    <p class="muted" role="status">
      {found.length ? t('table.cards', { count: found.length }) : t('gallery.none')}
    </p>
    <div class="cards"><CardGrid cards={found} /></div>
  {:catch failure}
    <Loading {failure} />
  {/await}
</Page>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 1.4rem;
    padding: 0.8rem;
  }
  label {
    display: grid;
    flex: 1 1 14rem;
    gap: 0.35rem;
  }
  p {
    margin-block: 0.6rem;
  }
  .cards {
    --card-width: min(11rem, 40vw);
  }
</style>
