<!-- @component One card's form, with its face and text kept in view. -->
<script lang="ts">
  import type { CardId } from '../api/types';
  import { go } from '../app/router.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import Rich from '../cards/Rich.svelte';
  import { describe } from '../cards/words';
  import type { Bench } from './bench.svelte';
  import Fields from './form/Fields.svelte';
  import Mistakes from './form/Mistakes.svelte';
  import NewTrait from './NewTrait.svelte';
  import type { Table } from './types';
  import { itemsOf, own, withKey } from './values';

  let { bench, id }: { bench: Bench; id: CardId } = $props();

  const entry = $derived(bench.entry(id));
  const card = $derived(bench.face(id));
  const path = $derived(['cards', id]);
  const count = $derived(bench.mistakesAt(path, true).length);
  const { face, abilities } = $derived(bench.vocabulary);
  const onchange = (table: Table) => bench.setCard(id, table);

  function remove() {
    bench.removeCard(id);
    go('workshop');
  }

  const showMistake = () =>
    document.querySelector('[data-mistake]')?.scrollIntoView({ block: 'center' });
</script>

{#if entry && card}
  {const shared = $derived({ bench, table: entry, path, places: [card.kind], onchange })}
  <div class="editor">
    <aside class="panel" data-region="preview">
      <h1 class="unseen">{card.name}</h1>
      <div class="face" role="img" aria-label={describe(card)}><CardFace {id} /></div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="words" tabindex="0">
        <p><Rich text={card.text} /></p>
        {#if card.reward}<p>{t('card.reward')}: <Rich text={card.reward} /></p>{/if}
      </div>
      <div class="state" role="status">
        {#if count}
          <button onclick={showMistake}>{t('workshop.mistakes', { count })}</button>
        {:else}
          <Icon name="check" />{t('workshop.sound')}
        {/if}
      </div>
      <div class="leave">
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
        <a class="button primary" data-button="done" href="#/workshop">{t('workshop.done')}</a>
      </div>
    </aside>

    <div class="form">
      {#if card.doubt}
        <div class="panel doubt">
          <p>{card.doubt}</p>
          <button
            class="button"
            data-button="checked"
            onclick={() => onchange(withKey(entry, 'doubt'))}
          >
            <Icon name="check" />{t('workshop.checked')}
          </button>
        </div>
      {/if}
      <Mistakes {bench} {path} />
      <section class="panel">
        <Fields
          {...shared}
          fields={face}
          skip={Object.keys(entry).filter((key) => !face.some((field) => field.key === key))}
          grid
        />
        {#if card.kind !== 'base'}
          <NewTrait
            {bench}
            onadd={(trait) => onchange({ ...entry, traits: [...itemsOf(entry.traits), trait] })}
          />
        {/if}
      </section>
      <section>
        <h2>{t('workshop.abilities')}</h2>
        <Fields
          {...shared}
          fields={abilities}
          skip={face.map(({ key }) => key)}
          adder={t('workshop.add_ability')}
          panels
        />
      </section>
      <div class="buttons">
        <button
          class="button"
          onclick={() => go(`workshop/card/${bench.addCard(withKey(entry, 'doubt'))}`)}
        >
          <Icon name="copy" />{t('workshop.duplicate')}
        </button>
        {#if own(bench.originals, id) && own(bench.draft.cards, id)}
          <button class="button" data-button="revert" onclick={() => bench.setCard(id)}>
            <Icon name="restart" />{t('workshop.revert')}
          </button>
        {/if}
        <button class="button" data-button="remove" onclick={remove}>
          <Icon name="trash" />{t('workshop.remove_card')}
        </button>
      </div>
    </div>
  </div>
{:else}
  <div class="gone">
    {#if entry}
      <Mistakes {bench} {path} />
      <button class="button" onclick={remove}>{t('workshop.remove_card')}</button>
    {:else}
      <p>{t('workshop.gone')}</p>
    {/if}
    <a class="button primary" href="#/workshop">{t('workshop.title')}</a>
  </div>
{/if}

<style>
  .editor {
    display: grid;
    gap: 1rem 1.4rem;
    align-items: start;
    max-width: 68rem;
    margin-inline: auto;
    grid-template-columns: 20rem minmax(0, 1fr);
  }
  aside {
    position: sticky;
    z-index: 3;
    top: 0.5rem;
    display: grid;
    gap: 0.6rem;
    padding: 0.8rem;
    background: var(--panel-solid);
  }
  .face {
    aspect-ratio: 63 / 88;
  }
  .words {
    display: none;
    overflow-y: auto;
    font-size: 0.88rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .state {
    display: flex;
    gap: 0.3em;
    align-items: center;
    color: var(--go);
  }
  .state button {
    color: #ff9d90;
    font-weight: 700;
    text-align: left;
    text-decoration: underline;
  }
  .leave {
    display: flex;
    gap: 0.4rem;
  }
  .leave a {
    flex: 1;
  }
  .form,
  section {
    display: grid;
    gap: 0.8rem;
    grid-template-columns: minmax(0, 1fr);
  }
  .form > .panel {
    padding: 0.8rem;
  }
  .doubt {
    display: grid;
    gap: 0.6rem;
    justify-items: start;
    border-color: var(--gold);
  }
  h2 {
    margin-top: 0.4rem;
    font-size: 1.1rem;
  }
  .buttons {
    margin-top: 1rem;
  }
  .gone {
    display: grid;
    gap: 1rem;
    padding-block: 4rem;
    justify-items: center;
  }

  /* A phone shows the face small, with its text beside it. */
  :global(.compact) .editor {
    grid-template-columns: minmax(0, 1fr);
  }
  :global(.compact) aside {
    top: 0;
    gap: 0.2rem 0.6rem;
    height: 10.8rem;
    padding: 0.4rem;
    grid-template: 'face words' minmax(0, 1fr) 'face state' auto 'face leave' auto / 7.1rem minmax(
        0,
        1fr
      );
  }
  :global(.compact) .face {
    grid-area: face;
  }
  :global(.compact) .words {
    display: block;
  }
  :global(.compact) .state {
    font-size: 0.85rem;
  }
  :global(.compact.sideways) .editor {
    column-gap: 0.6rem;
    grid-template-columns: 18rem minmax(0, 1fr);
  }
  :global(.sideways) aside {
    height: 15rem;
    grid-template-areas: 'face words' 'state state' 'leave leave';
  }
  /* What gets the focus must not slip under the face. */
  :global(.compact:not(.sideways))
    .form
    :global(:is(input, select, button, summary, [role='group'])) {
    scroll-margin-top: 13rem;
  }
</style>
