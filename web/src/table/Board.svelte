<!--
@component The whole table, drawn from a view. It needs no live game: whoever shows it says what the
cards offer, and fills the bar, the prompt line and the buttons. Its parts carry `data-region`.
-->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import type { BySeat, LogLine, Place, Player, Seat, View } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { about, other } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import CardBack from '../cards/CardBack.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { inspector, type Offer } from '../cards/inspector.svelte';
  import type { Countdown } from '../clock/countdown.svelte';
  import Dials from '../clock/Dials.svelte';
  import Counter from '../ui/Counter.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Base from './Base.svelte';
  import './board.css';
  import './board-compact.css';
  import CloseUp from './CloseUp.svelte';
  import { provideBoard } from './context';
  import Fleet from './Fleet.svelte';
  import { prepareFlights } from './flights';
  import ForceTrack from './ForceTrack.svelte';
  import Galaxy from './Galaxy.svelte';
  import Lane from './Lane.svelte';
  import Lasting from './Lasting.svelte';
  import Log from './Log.svelte';
  import Piece from './Piece.svelte';
  import PileDialog from './PileDialog.svelte';
  import Piles from './Piles.svelte';
  import { type Area } from './places';

  interface Props {
    view: View;
    players: BySeat<Player>;
    /** The seat at the bottom. */
    near: Seat;
    log: LogLine[];
    /** On an upright phone the table has no room for it, and leaves it to the bar. */
    countdown?: Countdown;
    offers?: (place: Place) => Offer[];
    bar: Snippet;
    prompt: Snippet;
    buttons: Snippet;
    /** Laid over the table's grid, and free to use its pieces. */
    children?: Snippet;
  }
  let {
    view,
    players,
    near,
    log,
    countdown,
    offers = () => [],
    bar,
    prompt,
    buttons,
    children,
  }: Props = $props();

  let table = $state<HTMLElement>();
  let pile = $state.raw<Area>();
  let logOpen = $state(false);

  provideBoard({
    get view() {
      return view;
    },
    get players() {
      return players;
    },
    get near() {
      return near;
    },
    offers: (place) => offers(place),
    open: (area) => (pile = area),
  });

  const far = $derived(other(near));
  const played = $derived(view[view.turn].play);
  const units = $derived(
    [...played.entries()].filter(([, entry]) => cardOf(entry.card).kind !== 'ship'),
  );
  const attack = $derived(
    played
      .filter((entry) => entry.status !== 'spent')
      .reduce((sum, entry) => sum + entry.attack, 0),
  );
  const hand = $derived(view[near].hand);
  /** Upright, an empty hand leaves room for a second row of cards in play. */
  const playAcross = $derived(
    !display.compact ? 8 : display.sideways || hand.length ? Infinity : 4,
  );

  let drawn: View | undefined;
  $effect.pre(() => {
    const [before, after] = [drawn, view];
    drawn = after;
    untrack(() => {
      inspector.follow(after);
      const [root, duration] = [table, display.motion];
      if (!root || !duration || !before || before === after || before.seat !== after.seat) return;
      void tick().then(prepareFlights(root, before, after, duration));
    });
  });

  $effect(() => () => inspector.follow(undefined));
</script>

<main class="board" bind:this={table}>
  <header class="board-bar" data-region="bar">
    {@render bar()}
    {#if display.compact}
      <Lasting />
      <button class="button quiet" aria-label={t('table.log')} onclick={() => (logOpen = true)}>
        <Icon name="log" />
      </button>
    {/if}
  </header>

  <div class="board-far" data-region="far">
    <Base seat={far} {countdown} />
    <Fleet seat={far} />
    <Piles seat={far} />
  </div>
  <Galaxy />
  <ForceTrack />

  <div
    class={['board-lanes', { 'empty-handed': !hand.length }]}
    style:--hand="{Math.max(hand.length, 2)}fr"
    style:--play="{Math.max(units.length, 2)}fr"
  >
    <div class="board-mat {view.turn}">
      <Crest faction={view.turn} />
      {#key view.turn}<span
          class="board-turn"
          style:visibility={units.length ? 'hidden' : undefined}
        >
          {about('side.turn', view.turn)}
        </span>{/key}
    </div>
    <Lane region="play" label={t('zone.play')} count={units.length} across={playAcross}>
      {#each units as [index, unit] (index)}
        <Piece place={{ zone: 'play', seat: view.turn, index }} id={unit.card} state={unit} />
      {/each}
    </Lane>
    <Lane
      region="hand"
      label={t('zone.hand')}
      count={hand.length}
      across={display.compact ? Infinity : 7}
    >
      {#each hand as id, index (index)}
        {#if id}
          <Piece place={{ zone: 'hand', seat: near, index }} {id} />
        {:else}
          <CardBack faction={near} />
        {/if}
      {/each}
    </Lane>
  </div>

  <div class="board-prompt panel" data-region="prompt">
    {@render prompt()}
    <div class="board-totals" data-region="totals">
      <span data-total="resources" title={t('figure.resources')}>
        <Icon name="resources" label={t('figure.resources')} /><Counter value={view.resources} />
      </span>
      <span data-total="attack" title={t('figure.attack')}>
        <Icon name="attack" label={t('figure.attack')} /><Counter value={attack} />
      </span>
    </div>
    {#if display.sideways}<Dials {countdown} />{/if}
  </div>

  <div class="board-near" data-region="near">
    {#if display.compact}
      <Base seat={near} /><Fleet seat={near} /><Piles seat={near} />
    {:else}
      <Fleet seat={near} /><Base seat={near} {countdown} />
    {/if}
  </div>
  {#if !display.compact}<div class="board-piles"><Piles seat={near} /></div>{/if}
  <div class="board-buttons" data-region="buttons">{@render buttons()}</div>

  {#if !display.compact}
    <div class="board-side">
      <CloseUp />
      <Lasting />
      <div class="panel"><Log lines={log} /></div>
    </div>
  {/if}
  {@render children?.()}
</main>

{#if pile}<PileDialog area={pile} onclose={() => (pile = undefined)} />{/if}
{#if logOpen}
  <Dialog name="log" title={t('table.log')} onclose={() => (logOpen = false)}>
    <Log lines={log} />
  </Dialog>
{/if}
