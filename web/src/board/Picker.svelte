<!-- @component Fills a pile by name, in either language. It stays open, as cards come in handfuls. -->
<script lang="ts">
  import type { Card, Slot } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import { relevance } from '../cards/search';
  import Dialog from '../ui/Dialog.svelte';
  import type { Board } from './board.svelte';
  import { cardsIn, rowSize } from './draft';
  import { add, hasBlanks, isUsualAt, remove, slotsAt, takesUnknown, type Spot } from './spots';
  import Tiles from './Tiles.svelte';

  interface Props {
    board: Board;
    spot: Spot;
    title: string;
    help: string | undefined;
    stacked: boolean;
    onclose: () => void;
  }
  let { board, spot, title, help, stacked, onclose }: Props = $props();

  let search = $state('');
  let field = $state<HTMLInputElement>();

  const slots = $derived(slotsAt(board.draft, spot));
  const placed = $derived(cardsIn(board.draft));
  const full = $derived(spot.pile === 'row' && slots.length >= rowSize);
  const closed = $derived(full && !slots.includes(null));

  const found = $derived(
    board.box.cards
      .map((card) => ({
        card,
        usual: Number(isUsualAt(board.draft, spot, card)),
        score: relevance({ names: [card.name, ...card.aliases], text: '' }, search),
      }))
      .filter(({ usual, score }) => (search ? score : usual))
      .sort(
        (a, b) =>
          b.usual - a.usual ||
          b.score - a.score ||
          Number(b.card.pile === 'starter') - Number(a.card.pile === 'starter') ||
          a.card.name.localeCompare(b.card.name),
      )
      .map(({ card }) => card),
  );

  /** The name in another language, where that is the one that was typed. */
  const aliasOf = ({ name, aliases }: Card) =>
    relevance({ names: [name], text: '' }, search) ? '' : aliases.join(', ');

  function pick(slot: Slot) {
    const waiting = hasBlanks(board.draft, spot);
    board.edit((draft) => add(draft, spot, slot));
    if (waiting && !hasBlanks(board.draft, spot)) return onclose();
    if (search) field?.focus();
    search = '';
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (search && found[0] && !closed) pick(found[0].id);
  }

  /** On a phone the keyboard would hide the list. */
  function focus(input: HTMLInputElement) {
    if (!display.compact) setTimeout(() => input.focus());
  }
</script>

<Dialog name="picker" {title} tall {onclose}>
  <div class="top">
    <div class="chosen">
      {#if slots.length}
        <Tiles
          {slots}
          {stacked}
          removes
          onpick={(index) => board.edit((draft) => remove(draft, spot, index))}
        />
      {:else}
        <p class="muted">{t('pile.empty')}</p>
      {/if}
    </div>
    <form onsubmit={submit}>
      <input
        bind:this={field}
        bind:value={search}
        {@attach focus}
        type="search"
        autocomplete="off"
        autocorrect="off"
        aria-label={t('board.search')}
        placeholder={t('board.search')}
      />
    </form>
  </div>
  <p class="muted help">{closed ? t('board.row_full') : help} {t('board.tap_to_remove')}</p>
  <ul data-scrolls>
    {#if takesUnknown(spot) && !search}
      <li>
        <button data-pick="?" data-repeatable disabled={full} onclick={() => pick(null)}>
          <span class="cost">?</span><b>{t('board.unknown')}</b>
        </button>
      </li>
    {/if}
    {#each found as card (card.id)}
      {const left = $derived((card.copies || 1) - placed.filter((id) => id === card.id).length)}
      <li class={card.faction}>
        <button
          data-pick={card.id}
          data-repeatable={card.pile === 'starter' || undefined}
          disabled={closed}
          onclick={() => pick(card.id)}
        >
          <span class="cost">{card.cost || ''}</span>
          <b>{card.name} <small class="muted">{aliasOf(card)}</small></b>
          <small class="muted">
            {left > 0 ? t('board.left', { count: left }) : t('board.none_left')}
          </small>
        </button>
      </li>
    {:else}
      <li class="muted">{t('gallery.none')}</li>
    {/each}
  </ul>
  <div class="buttons">
    <button class="button primary" data-button="done" onclick={onclose}>{t('board.done')}</button>
  </div>
</Dialog>

<style>
  .top {
    position: sticky;
    z-index: 3;
    top: -0.4rem;
    margin: -0.4rem -1.1rem -0.6rem;
    padding: 0.4rem 0.6rem;
    background: var(--panel-solid);
  }
  :global(.sideways) .top {
    position: static;
  }
  /* Of one height whatever it holds, so that the list does not move under a finger. */
  .chosen {
    overflow-x: auto;
    height: 4.8rem;
    align-content: center;
  }
  .top .chosen :global(ul) {
    grid-auto-columns: 3.15rem;
    grid-auto-flow: column;
    grid-template-columns: none;
  }
  input {
    width: 100%;
  }
  .help {
    font-size: 0.85rem;
  }
  li button {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    width: 100%;
    min-height: max(2.2rem, var(--target));
    border-top: 1px solid var(--line);
    text-align: left;
  }
  li button:hover {
    background: var(--line);
  }
  li button:disabled {
    opacity: 0.4;
  }
  b {
    flex: 1;
    color: var(--tint);
  }
  .cost {
    width: 1.2rem;
    color: var(--gold);
    font-family: var(--display);
    text-align: center;
  }
</style>
