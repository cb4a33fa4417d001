<!--
@component A card on the table, with what it offers. A click takes its direct offer, or else opens it.
It carries data-zone, data-seat, data-index and data-card; what can be clicked carries data-offer.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CardId, Place } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon, { type IconName } from '../art/Icon.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { inspector, type Offer, type Standing } from '../cards/inspector.svelte';
  import { notesOn } from '../cards/notes';
  import Rich from '../cards/Rich.svelte';
  import { describe, plain } from '../cards/words';
  import { longPress } from '../ui/long-press';
  import { useBoard } from './context';
  import { isLaidOut } from './places';

  interface Props {
    place: Place;
    /** `null` for the gap that a lost base leaves. */
    id: CardId | null;
    state?: Standing;
    /** Puts its buttons at its side, for a strip. */
    beside?: boolean;
    /** Drawn instead of the card's face. */
    children?: Snippet;
  }
  let { place, id, state: standing, beside = false, children }: Props = $props();

  /** The offers that get a button of their own. */
  const shortcuts: Partial<Record<Offer['kind'], IconName>> = {
    use: 'use',
    buy: 'resources',
    payoff: 'discard',
    attack: 'attack',
  };

  const board = useBoard();
  const offers = $derived(board.offers(place));
  const open = $derived(offers.filter((offer) => offer.run));
  const direct = $derived(open.find((offer) => offer.direct));
  const selected = $derived(offers.some((offer) => offer.selected));
  const notes = $derived(notesOn(offers));
  const key = $derived(open.find((offer) => offer.key)?.key);
  const committed = $derived(standing?.status === 'committed');
  const spent = $derived(standing?.status === 'spent');
  const name = $derived(id ? cardOf(id).name : t('table.no_base'));
  const label = $derived(
    [
      direct && plain(direct.label),
      id ? describe(cardOf(id), standing) : name,
      spent && t('card.spent'),
      ...notes.map(plain),
    ]
      .filter(Boolean)
      .join('; '),
  );

  let pointed = $state(false);

  function look() {
    if (id) inspector.opened = { id, place, offers };
  }

  function click() {
    const only = id ? direct : open[0];
    (only?.run ?? look)();
  }

  $effect(() => {
    if (!pointed || display.compact) return;
    if (id) inspector.near = { id, place };
    inspector.notes = notes;
    return () => (inspector.notes = []);
  });
</script>

<div
  class={[
    'piece',
    (direct ?? open[0])?.kind,
    { lit: open.length, selected, committed, spent, beside, wordy: id && cardOf(id).text },
  ]}
  data-anchor={isLaidOut(place, board.near) || undefined}
  data-zone={place.zone}
  data-seat={place.seat}
  data-index={place.index}
  data-card={id}
>
  <button
    class="face"
    data-offer={direct?.kind}
    aria-pressed={direct?.selected}
    aria-keyshortcuts={key}
    onclick={click}
    onkeydown={({ key }) => key.toLowerCase() === 'i' && look()}
    onpointerenter={() => (pointed = true)}
    onpointerleave={() => (pointed = false)}
    onfocus={({ currentTarget }) => (pointed ||= currentTarget.matches(':focus-visible'))}
    onblur={() => (pointed = false)}
    {@attach longPress(look)}
  >
    <span class="unseen">{label}</span>
    {#if children}{@render children()}{:else if id}<CardFace
        {id}
        state={standing}
        pocket={display.compact}
      />{/if}
  </button>
  {#if key && direct?.kind !== 'attack'}<kbd class="digit" aria-hidden="true">{key}</kbd>{/if}
  {#if selected || committed}
    <span class="mark chosen"><Icon name="attack" /></span>
  {:else if spent}
    <span class="mark"><Icon name="check" /></span>
  {/if}
  <div class="shortcuts">
    {#each open as offer (offer.move ?? offer.kind)}
      {const icon = $derived(shortcuts[offer.kind])}
      {#if icon && (display.compact || (beside && offer.direct))}
        {#if offer.kind !== 'payoff'}<span class={offer.kind}><Icon name={icon} /></span>{/if}
      {:else if icon && !selected}
        <button
          class={offer.kind}
          data-offer={offer.kind}
          title={offer.help && `${plain(offer.label)}. ${offer.help}`}
          aria-label="{plain(offer.label)}: {name}"
          onclick={offer.run}
        >
          {#if offer.kind === 'use' || offer.kind === 'attack'}<Icon name={icon} />{/if}
          <Rich text={offer.kind === 'payoff' ? t('action.payoff_short') : offer.label} />
        </button>
      {/if}
    {/each}
  </div>
</div>

<style>
  .piece {
    --glow: var(--go);
    position: relative;
    display: flex;
    min-width: 0;
    height: 100%;
    min-height: 0;
  }
  .attack,
  .committed {
    --glow: var(--attack);
  }
  .answer,
  .buy,
  .payoff {
    --glow: var(--gold);
  }
  .use {
    --glow: var(--go);
  }
  .face {
    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: 0.6rem;
    box-shadow: 0 0.2rem 0.6rem #000a;
    transition:
      translate 0.15s,
      box-shadow 0.2s;
    -webkit-touch-callout: none;
  }
  .lit .face,
  .committed .face {
    background: var(--space);
    box-shadow:
      0 0 0 0.06rem var(--space),
      0 0 0 0.19rem var(--glow),
      0 0 0.8rem 0.15rem color-mix(in srgb, var(--glow) 65%, transparent);
  }
  :global(.compact) .face {
    border-radius: 0.4rem;
  }
  :global(.compact) :is(.lit, .committed):not(.selected) .face {
    box-shadow:
      0 0 0 0.04rem var(--space),
      0 0 0 0.14rem var(--glow),
      0 0 0.3rem 0.1rem color-mix(in srgb, var(--glow) 65%, transparent);
  }
  .selected .face {
    box-shadow:
      0 0 0 0.06rem var(--space),
      0 0 0 0.24rem #fff,
      0 0 1.1rem 0.3rem var(--attack);
  }
  @media (hover: hover) {
    .play .face:hover,
    .answer .face:hover {
      translate: 0 -0.25rem;
    }
  }
  /* A gold glow alone would not pick the answers out from among gold frames. */
  :global(.board:has(.piece.answer)) .piece:not(.lit, [data-zone='base']) .face,
  .spent:not(.lit) .face {
    filter: saturate(0.35) brightness(0.7);
  }

  kbd {
    position: absolute;
    z-index: 3;
    bottom: -0.25rem;
    left: -0.25rem;
  }
  /* A hand's numbers are only for those who have taken to the keyboard. */
  :global(.board:not(:has(:focus-visible))) .play kbd {
    display: none;
  }

  .mark {
    position: absolute;
    z-index: 2;
    top: 40%;
    right: -0.35rem;
    display: grid;
    padding: 0.15rem;
    border: 1px solid var(--muted);
    border-radius: 50%;
    background: var(--panel-solid);
    font-size: 0.7rem;
    pointer-events: none;
  }
  .beside .mark {
    inset: -0.3rem auto auto -0.3rem;
  }
  :global(.compact) .mark {
    z-index: 3;
    padding: 0.08rem;
    font-size: 0.75rem;
    inset: -0.22rem auto auto -0.22rem;
  }
  .chosen {
    border-color: var(--attack);
    background: #fff;
    font-size: 0.95rem;
  }

  .shortcuts {
    position: absolute;
    z-index: 2;
    top: calc(100% - var(--tuck, 0.2rem));
    display: flex;
    gap: 0.2rem;
    justify-content: center;
    width: 100%;
    pointer-events: none;
  }
  .shortcuts > * {
    display: flex;
    gap: 0.15em;
    align-items: center;
    height: 1.5rem;
    padding: 0 0.45rem;
    border: 1px solid var(--glow);
    border-radius: 1rem;
    background: var(--glow);
    box-shadow: 0 0.1rem 0.4rem #000;
    color: #14100a;
    font-size: 0.82rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .shortcuts button {
    pointer-events: auto;
  }
  .shortcuts button:hover {
    filter: brightness(1.2);
  }
  .shortcuts .payoff {
    background: var(--panel-solid);
    color: var(--gold);
  }
  .shortcuts .attack {
    background: #a81f14;
    color: #fff;
  }
  .shortcuts span {
    height: 1.15rem;
    padding: 0 0.15rem;
    font-size: 0.7rem;
  }
  :global(.compact) .shortcuts,
  .beside .shortcuts:has(span) {
    top: calc(100% - 0.42rem);
    gap: 0.1rem;
  }
  :global(.compact) .shortcuts span {
    height: 0.8rem;
    padding: 0 0.3rem;
    font-size: 0.58rem;
  }
  .beside .shortcuts:has(button) {
    position: static;
    align-items: center;
    width: auto;
  }
  .beside .shortcuts button {
    margin-left: 0.35rem;
    padding-inline: 0.35rem;
  }
  .beside .shortcuts button :global(svg) {
    display: none;
  }
</style>
