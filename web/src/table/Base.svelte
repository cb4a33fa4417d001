<!-- @component A player: their name, the bases that they have lost, and the base that stands. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Planet from '../art/Planet.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import Rich from '../cards/Rich.svelte';
  import type { Countdown } from '../clock/countdown.svelte';
  import Dial from '../clock/Dial.svelte';
  import Counter from '../ui/Counter.svelte';
  import { useBoard } from './context';
  import { nameOf } from './names';
  import Piece from './Piece.svelte';

  let { seat, countdown }: { seat: Seat; countdown?: Countdown } = $props();

  const board = useBoard();
  const side = $derived(board.view[seat]);
  const card = $derived(side.base ? cardOf(side.base) : undefined);
  const limit = $derived(Number(board.view.rules.win));
  const lost = $derived(t('table.bases_lost', { lost: side.lost.length, limit }));
  const ruin = $derived(side.lost.at(-1));

  // Each blow flashes once; damage that was there when the table opened does not.
  let hits = $state(0);
  let last: { seat: Seat; damage: number; lost: number } | undefined;
  $effect(() => {
    const now = { seat, damage: side.damage, lost: side.lost.length };
    if (last?.seat === seat && (now.damage > last.damage || now.lost > last.lost)) {
      untrack(() => hits++);
    }
    last = now;
  });
</script>

{#snippet lives()}
  {#each { length: limit }, index (index)}
    <span class={['life', { lost: index >= limit - side.lost.length }]}></span>
  {/each}
{/snippet}

<div class={['base', seat, { far: seat !== board.near }]} data-region="{seat}-base">
  <div class={['player', { 'on-turn': board.view.turn === seat }]}>
    <Crest faction={seat} />
    <b>
      {nameOf(board.players, seat)}
      {#if board.players[seat].bot}<Icon name="bot" label={t('mode.bot')} />{/if}
    </b>
    {#if display.compact}
      <span class="lives" role="img" aria-label={lost}>{@render lives()}</span>
    {:else}
      {#if countdown}<Dial {countdown} {seat} />{/if}
      <button
        class="lives"
        title={lost}
        aria-label={lost}
        onclick={() => board.open({ zone: 'bases', seat })}
      >
        {@render lives()}
      </button>
    {/if}
  </div>
  <Piece place={{ zone: 'base', seat, index: 0 }} id={side.base} state={{ damage: side.damage }}>
    {#key side.base}
      <span class="plate" aria-hidden="true">
        {#if card}
          {const left = $derived(card.hit_points - side.damage)}
          <span class="planet"><Planet id={card.id} /></span>

          <span class="name">{card.name}</span>
          <span class="health">
            <span class="points"><Counter value={left} /><small>/{card.hit_points}</small></span>
            <span class="bar" style:--left={left / card.hit_points}></span>
          </span>
          <span class="text"><Rich text={card.text} /></span>
        {:else}
          <span class="planet ruin">
            {#if ruin}<Planet id={ruin} />{/if}
          </span>

          <span class="name muted">{t('table.no_base')}</span>
        {/if}
      </span>{/key}
    {#key hits}{#if hits}<span class={['flash', { blast: !card }]}></span>{/if}{/key}
  </Piece>
</div>

<style>
  .base {
    --tuck: calc(100% - 0.3rem);
    flex: 1 0 11rem;
    max-height: 19rem;
    container-type: size;
    display: grid;
    min-width: 0;
    min-height: 0;
    grid-template: auto minmax(0, 1fr) / 100%;
  }
  .player {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.92rem;
  }
  .player :global([role='timer']) {
    font-size: 1.1rem;
  }
  .player b {
    overflow: hidden;
    flex: 1;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .on-turn {
    color: #fff;
    text-shadow: 0 0 0.6rem var(--tint);
  }
  .lives {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    height: 1.5rem;
    padding-inline: 0.2rem;
  }
  .life {
    width: 0.85em;
    height: 0.85em;
    border-radius: 50%;
    background: radial-gradient(circle at 32% 30%, #fff, var(--tint) 35%, var(--mid));
  }
  .life.lost {
    --stroke: transparent 42%, var(--muted) 42% 58%, transparent 58%;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
  }

  .plate {
    position: relative;
    display: grid;
    gap: 0.1rem 0.3rem;
    height: 100%;
    padding: 0.25rem 0.5rem 0.3rem 0.25rem;
    border: 1px solid var(--tint);
    border-radius: 0.75rem;
    background: radial-gradient(12rem 7rem at 0 0, var(--mid), transparent) #0a0f1e;
    grid-template: 'planet name' 1fr 'planet health' 1fr 'text text' auto / 5.2rem minmax(0, 1fr);
    text-align: left;
  }
  .planet {
    min-height: 0;
    animation: arrive 0.7s ease-out;
    contain: size;
    grid-area: planet;
  }
  .ruin {
    animation: none;
    filter: grayscale(1) brightness(0.5);
    mask: repeating-conic-gradient(from 20deg at 42% 55%, #000 0 46deg, transparent 0 54deg);
  }
  .name {
    align-self: end;
    font: 700 0.98rem/1.05 var(--display);
    grid-area: name;
  }
  .health {
    display: grid;
    gap: 0.1rem 0.4rem;
    align-items: center;
    align-self: start;
    grid-area: health;
  }
  .points {
    color: #dcc0ff;
    font: 700 1.5rem/1 var(--display);
    white-space: nowrap;
  }
  small {
    font-size: 0.6em;
  }
  .bar {
    overflow: hidden;
    height: 0.45rem;
    border-radius: 1rem;
    background: #2b2142;
  }
  .bar::before {
    display: block;
    width: calc(var(--left) * 100%);
    height: 100%;
    background: linear-gradient(#c595ff, var(--damage));
    content: '';
    transition: width 0.5s;
  }
  .text {
    padding-left: 0.25rem;
    color: #d3dcee;
    font-size: 0.76rem;
    grid-area: text;
    line-height: 1.1;
  }
  .flash {
    position: absolute;
    border-radius: inherit;
    animation: flash 0.7s ease-out;
    background: radial-gradient(circle at 20% 45%, #fff, #ffb347 18%, #ff3b1f88 45%, transparent);
    inset: 0;
    opacity: 0;
    pointer-events: none;
  }
  .blast {
    animation-duration: 1.6s;
  }

  /* With few ships above it, the planet takes the room. */
  @container (min-height: 14.5rem) {
    .plate {
      padding: 0.3rem 0.6rem 0.5rem;
      grid-template:
        'planet planet' minmax(0, 1fr) 'name health' auto 'text text' auto / minmax(0, 1fr)
        auto;
    }
    .name {
      align-self: center;
    }
    .text {
      padding: 0.25rem 0 0;
      font-size: 0.82rem;
    }
  }

  .far {
    --tuck: calc(100% + 1.2rem);
  }
  .far .plate {
    grid-template: 'planet name text' 1fr 'planet health text' 1fr / 4.2rem 7rem minmax(0, 1fr);
  }
  .far .health {
    grid-template-columns: auto 1fr;
  }
  .far .text {
    align-self: center;
    font-size: 0.72rem;
  }

  /* On a phone the player's line lies on the plate, and the text shows while no ships need its room. */
  :global(.compact) .base {
    flex: 1 0 8rem;
    grid-template: 100% / 100%;
  }
  :global(.compact) .base > :global(*) {
    grid-area: 1 / 1;
  }
  :global(.compact) .player {
    z-index: 1;
    gap: 0.15rem;
    align-self: start;
    width: min(6.2rem, 100% - 2.5rem);
    margin: 0.1rem 0 0 2.4rem;
    font-size: 0.64rem;
    line-height: 1.2;
    pointer-events: none;
  }
  :global(.compact) .player > :global(svg) {
    display: none;
  }
  :global(.compact) .lives {
    gap: 0.08rem;
    height: auto;
    padding: 0;
  }
  :global(.compact) .base .plate {
    gap: 0 0.15rem;
    padding: 0 0.15rem 0 0.1rem;
    border-radius: 0.4rem;
    grid-template:
      'planet . text' 0.85rem 'planet name text' 1fr 'planet health text' 1fr / 2.1rem minmax(
        0,
        1fr
      )
      0;
  }
  :global(.compact) .name {
    overflow: hidden;
    font:
      700 0.74rem/1.15 Barlow,
      sans-serif;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  :global(.compact) .health {
    gap: 0.2rem;
    grid-template-columns: auto 1fr;
  }
  :global(.compact) .points {
    font-size: 0.95rem;
  }
  :global(.compact) .base .text {
    display: none;
    overflow: hidden;
    align-self: center;
    font-size: 0.62rem;
    line-height: 1.05;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  @container (min-width: 15rem) {
    :global(.compact) .base .plate {
      grid-template-columns: 2.1rem minmax(6.1rem, max-content) minmax(0, 1fr);
    }
    :global(.compact) .base .text {
      display: -webkit-box;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.3;
    }
  }
  @keyframes flash {
    from {
      opacity: 0.9;
    }
  }
</style>
