<!-- @component The open set: what can be done with it, its mistakes and its cards. -->
<script lang="ts">
  import type { Card } from '../api/types';
  import { download } from '../app/download';
  import { announce, attempt } from '../app/notice.svelte';
  import { keptForAddress } from '../app/place';
  import { go } from '../app/router.svelte';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { relevance } from '../cards/search';
  import { describe } from '../cards/words';
  import BalanceDialog from './BalanceDialog.svelte';
  import type { Bench } from './bench.svelte';
  import CardLinks from './CardLinks.svelte';
  import { originOf } from './names';
  import NamesDialog from './NamesDialog.svelte';
  import PlayDialog from './PlayDialog.svelte';
  import ShelfDialog from './ShelfDialog.svelte';
  import { own, tableOf } from './values';

  let { bench }: { bench: Bench } = $props();

  const kinds = ['unit', 'ship', 'base'] as const;
  const unfiltered = $state({ search: '' });
  const filters = keptForAddress('filters', unfiltered);
  let dialog = $state<'shelf' | 'names' | 'play' | 'balance'>();
  const close = () => (dialog = undefined);

  const mistakes = $derived(bench.mistakesAt([], true));
  const playable = $derived(bench.verdict && !mistakes.length);
  const cards = $derived(bench.verdict?.catalogue.cards ?? []);
  const changed = (card: Card) => bench.draft.extends && own(bench.draft.cards, card.id);
  const sought = (card: Card) =>
    relevance({ names: [card.name, ...card.aliases], text: describe(card) }, filters.search) > 0;

  function add(kind: Card['kind']) {
    const faction = bench.verdict?.lists.factions[1]?.value ?? '';
    go(`workshop/card/${bench.addCard({ ...bench.vocabulary.blanks[kind], faction })}`);
  }

  const restore = (id: string) =>
    bench.change({ remove: bench.draft.remove.filter((other) => other !== id) });

  async function save() {
    await bench.check();
    const file = new Blob([bench.verdict?.file ?? ''], { type: 'application/toml' });
    download(`${bench.draft.name.trim() || 'swdb'}.toml`, file);
    if (mistakes.length) announce(t('workshop.download_faulty'));
  }
</script>

<div class="set">
  <header class="panel">
    <div class="title">
      <h1>{bench.draft.name || t('workshop.title')}</h1>
      <p class="muted">{originOf(bench.draft, bench.vocabulary.boxes)}</p>
    </div>
    <div class="actions">
      <button
        class="button primary"
        data-button="play"
        disabled={!playable}
        onclick={() => (dialog = 'play')}
      >
        <Icon name="play" />{t('workshop.play')}
      </button>
      <button
        class="button"
        data-button="balance"
        disabled={!playable}
        onclick={() => (dialog = 'balance')}
      >
        {t('workshop.balance')}
      </button>
      <button
        class="button"
        data-button="print"
        disabled={!playable}
        onclick={() => go('workshop/print')}
      >
        {t('workshop.print')}
      </button>
      <button class="button" data-button="download" onclick={() => attempt(save)}>
        {t('workshop.download')}
      </button>
      <button class="button" data-button="names" onclick={() => (dialog = 'names')}>
        {t('workshop.names')}
      </button>
      <button class="button" data-button="shelf" onclick={() => (dialog = 'shelf')}>
        {t('workshop.my_sets')}
      </button>
    </div>
  </header>

  {#if mistakes.length}
    <section class="panel mistakes" data-region="mistakes">
      <h2>{t('workshop.mistakes', { count: mistakes.length })}</h2>
      <ul>
        {#each mistakes as { path, text }, index (index)}
          {const id = $derived(
            path[0] === 'cards' && path.length > 1 ? String(path[1]) : undefined,
          )}
          {const card = $derived(id === undefined ? undefined : bench.face(id))}
          <li>
            {#if card}<a href="#/workshop/card/{card.id}">{card.name}</a>:{/if}
            {text}
            <!-- A card with no face has no form in which it could be put right. -->
            {#if id !== undefined && !card}
              <button class="button" onclick={() => bench.removeCard(id)}>
                {t('workshop.remove_card')}
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    </section>
  {/if}

  <section>
    <div class="heading">
      <h2>{t('workshop.yours')}</h2>
      <div class="adders">
        {#each kinds as kind (kind)}
          <button
            class="button"
            data-button="add-{kind}"
            disabled={!bench.verdict}
            onclick={() => add(kind)}
          >
            {t(`workshop.add.${kind}`)}
          </button>
        {/each}
        <button
          class="button"
          data-button="undo"
          aria-label={t('workshop.undo')}
          title={t('workshop.undo')}
          disabled={!bench.history.length}
          onclick={() => bench.undo()}
        >
          <Icon name="undo" />
        </button>
      </div>
    </div>
    {#if cards.some(changed)}
      <CardLinks {bench} cards={cards.filter(changed)} />
    {:else if !bench.draft.remove.length}
      <p class="muted">{t('workshop.intro')}</p>
    {/if}
    {#if bench.draft.remove.length}
      <div class="removed">
        <span class="caption">{t('workshop.removed')}</span>
        {#each bench.draft.remove as id (id)}
          {const name = $derived(
            String(tableOf(own(bench.originals, id)?.name)[settings.language] ?? id),
          )}
          <button
            class="button"
            aria-label={t('workshop.restore', { name })}
            onclick={() => restore(id)}
          >
            <Icon name="restart" />{name}
          </button>
        {/each}
      </div>
    {/if}
  </section>

  <section>
    <div class="heading">
      <h2>{t(cards.some(changed) ? 'workshop.others' : 'workshop.all_cards')}</h2>
      <input
        type="search"
        bind:value={filters.search}
        aria-label={t('gallery.search')}
        placeholder={t('gallery.search')}
      />
    </div>
    <CardLinks {bench} cards={cards.filter((card) => !changed(card) && sought(card))} />
  </section>
</div>

{#if dialog === 'shelf'}
  <ShelfDialog {bench} onclose={close} />
{:else if dialog === 'names'}
  <NamesDialog {bench} onclose={close} />
{:else if dialog === 'play'}
  <PlayDialog {bench} onclose={close} />
{:else if dialog === 'balance'}
  <BalanceDialog {bench} onclose={close} />
{/if}

<style>
  .set,
  section {
    display: grid;
    gap: 0.8rem;
    grid-template-columns: minmax(0, 1fr);
  }
  .set {
    gap: 1.4rem;
  }
  header,
  .heading,
  .adders,
  .removed {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }
  header,
  .mistakes {
    padding: 0.8rem;
  }
  .title,
  .heading h2 {
    flex: 1 1 auto;
    min-width: 0;
  }
  h1 {
    color: var(--gold);
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.1rem;
  }
  .actions {
    display: grid;
    gap: 0.4rem;
    grid-template-columns: repeat(6, auto);
  }
  :global(.compact) .actions {
    flex: 1 1 100%;
    grid-template-columns: repeat(3, 1fr);
  }
  :global(.compact) .actions .button {
    padding-inline: 0.3em;
  }
  :global(.compact) :is(.adders, .adders .button, input) {
    flex: 1 1 auto;
  }
  .mistakes {
    border-color: var(--attack);
    overflow-wrap: anywhere;
  }
  li {
    padding-block: 0.2rem;
  }
</style>
