<!-- @component Every card, to be searched by any word on it or by its name in another language. -->
<script lang="ts">
  import type { Card, Gallery } from '../api/types';
  import { keptForAddress } from '../app/place';
  import { display } from '../app/settings.svelte';
  import { factionName } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import CardGrid from '../cards/CardGrid.svelte';
  import { loadGallery } from '../cards/catalogue.svelte';
  import { relevance } from '../cards/search';
  import { describe } from '../cards/words';
  import Choice from '../ui/Choice.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from './Page.svelte';

  const kinds = ['all', 'unit', 'ship', 'base'] as const;
  const loading = loadGallery();

  const unfiltered = $state({
    search: '',
    box: 'all',
    faction: 'all',
    kind: 'all' as (typeof kinds)[number],
    doubted: false,
    ranked: false,
  });
  const filters = keptForAddress('filters', unfiltered);

  // On a phone the filters would fill the screen, so they start folded unless some are in use.
  const narrowed =
    filters.doubted || [filters.box, filters.faction, filters.kind].some((each) => each !== 'all');

  const isIn = (card: Card, box: string) =>
    ['all', card.box, ...(card.also_in ?? [])].includes(box);

  /** Those that have cards in the chosen box. */
  const factionsOf = ({ cards, factions }: Gallery) =>
    [...Object.keys(factions), 'neutral'].filter((id) =>
      cards.some((card) => card.faction === id && isIn(card, filters.box)),
    );

  function chooseBox(gallery: Gallery, box: string) {
    filters.box = box;
    if (!factionsOf(gallery).includes(filters.faction)) filters.faction = 'all';
  }

  function find(gallery: Gallery): Card[] {
    const factions = factionsOf(gallery);
    const order = (a: Card, b: Card) =>
      Number(a.kind === 'base') - Number(b.kind === 'base') ||
      factions.indexOf(a.faction) - factions.indexOf(b.faction) ||
      b.cost - a.cost;
    return gallery.cards
      .filter((card) => isIn(card, filters.box) && (card.doubt || !filters.doubted))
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
</script>

<Page title={t('nav.cards')}>
  <h1 class="unseen">{t('nav.cards')}</h1>
  {#await loading}
    <Loading />
  {:then gallery}
    {const found = $derived(find(gallery))}
    {#if gallery.boxes.length}
      <div class="views">
        <Choice
          name="view"
          legend={t('ranking.view')}
          unlabelled
          options={[
            { value: false, name: t('ranking.faces') },
            { value: true, name: t('ranking.title') },
          ]}
          value={filters.ranked}
          onchange={(ranked) => (filters.ranked = ranked)}
        />
      </div>
    {/if}
    {#if filters.ranked}
      {#await import('./Ranking.svelte')}
        <Loading />
      {:then { default: Ranking }}
        <Ranking {gallery} />
      {:catch failure}
        <Loading {failure} />
      {/await}
    {:else}
      <div class="filters panel">
        <label>
          <span class="caption">{t('gallery.search')}</span>
          <input type="search" bind:value={filters.search} placeholder={t('gallery.placeholder')} />
        </label>
        <details open={!display.compact || narrowed}>
          <summary hidden={!display.compact}>{t('gallery.filters')}</summary>
          <div class="choices">
            {#if gallery.boxes.length}
              <Choice
                name="box"
                legend={t('boxes.box')}
                options={[{ id: 'all', name: t('gallery.all') }, ...gallery.boxes].map(
                  ({ id, name }) => ({ value: id, name }),
                )}
                value={filters.box}
                onchange={(box) => chooseBox(gallery, box)}
              />
            {/if}
            <Choice
              name="faction"
              legend={t('gallery.faction')}
              options={['all', ...factionsOf(gallery)].map((value) => ({
                value,
                name: value === 'all' ? t('gallery.all') : factionName(value),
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
            {#if gallery.cards.some((card) => card.doubt)}
              <label class="doubted">
                <input type="checkbox" bind:checked={filters.doubted} />{t('boxes.only_doubts')}
              </label>
            {/if}
          </div>
        </details>
      </div>
      {#each gallery.boxes as { id, name, doubt } (id)}
        {#if doubt && found.some((card) => card.box === id)}<p class="doubt">
            {name}: {doubt}
          </p>{/if}
      {/each}
      <p class="muted" role="status">
        {found.length ? t('table.cards', { count: found.length }) : t('gallery.none')}
      </p>
      <div class="cards"><CardGrid cards={found} doubts /></div>
    {/if}
  {:catch failure}
    <Loading {failure} />
  {/await}
</Page>

<style>
  .views {
    max-width: 26rem;
    margin-bottom: 0.7rem;
  }
  .filters {
    display: grid;
    padding: 0.8rem;
  }
  summary {
    align-content: center;
    color: var(--force);
    cursor: pointer;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 1.4rem;
    margin-top: 0.6rem;
  }
  label {
    display: grid;
    gap: 0.35rem;
  }
  .doubted {
    display: flex;
    flex: none;
    align-items: center;
    align-self: end;
    min-height: max(2.3rem, var(--target));
  }
  p {
    margin-block: 0.6rem;
  }
  .cards {
    --card-width: min(11rem, 40vw);
  }
</style>
