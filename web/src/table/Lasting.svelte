<!-- @component What is in force that no pile shows: a list on a desktop, and on a phone a button that opens it. -->
<script lang="ts">
  import { display } from '../app/settings.svelte';
  import { about, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useBoard } from './context';

  const board = useBoard();
  /** A phone only counts a deck, so the cards known to be on top are told here. */
  const onDecks = $derived(
    (display.compact ? seats() : []).flatMap((seat) => {
      const { deck } = board.view[seat];
      const known = deck.slice(0, deck.includes(null) ? deck.indexOf(null) : 1);
      const cards = known.map((id) => `[[card:${id}]]`).join(', ');
      return cards && deck.includes(null)
        ? [{ seat, text: about('side.on_deck', seat, { cards }) }]
        : [];
    }),
  );
  const effects = $derived([...(board.view.lasting ?? []), ...onDecks]);
  let open = $state(false);
</script>

{#snippet list()}
  <ul data-region="lasting" aria-label={t('standing.lasting')}>
    {#each effects as { seat, text }, index (index)}
      <li><Crest faction={seat} /><span><Rich {text} links /></span></li>
    {/each}
  </ul>
{/snippet}

{#if effects.length && display.compact}
  <button class="button quiet" data-button="lasting" onclick={() => (open = true)}>
    <Icon name="hourglass" label={t('standing.lasting')} />{effects.length}
  </button>
  {#if open}
    <Dialog name="lasting" title={t('standing.lasting')} onclose={() => (open = false)}>
      {@render list()}
    </Dialog>
  {/if}
{:else if effects.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="panel" tabindex="0">
    <h2 class="caption"><Icon name="hourglass" /> {t('standing.lasting')}</h2>
    {@render list()}
  </div>
{/if}

<style>
  .panel {
    overflow-y: auto;
    max-height: 9.5rem;
    padding: 0.4rem 0.55rem;
    border-color: var(--gold);
    font-size: 0.9rem;
    line-height: 1.15;
  }
  h2,
  button.button {
    gap: 0.1em;
    color: var(--gold);
  }
  li {
    display: flex;
    gap: 0.4em;
    margin-top: 0.3em;
  }
</style>
