<!-- @component The light bulb, and the hint that it gives in steps: a nudge, the next move, the whole line. -->
<script lang="ts">
  import type { Hint, Line } from '../api/types';
  import { complain } from '../app/notice.svelte';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import type { Game } from '../game/game.svelte';
  import Callout from './Callout.svelte';
  import Lines from './Lines.svelte';
  import { marksOf } from './marks';
  import { controlOf } from './pointing.svelte';
  import Spotlight from './Spotlight.svelte';
  import StepMark from './StepMark.svelte';

  let { game }: { game: Game } = $props();

  let hint = $state.raw<Hint>();
  let asking = $state(false);
  let stage = $state<'nudge' | 'move' | 'line'>('nudge');
  let chosen = $state(0);

  const open = $derived(game.acting && hint?.seq === game.table.seq);
  /** On a phone a line is told in a low strip, which leaves its cards in sight. */
  const strip = $derived(display.compact && stage === 'line');
  const line = $derived(hint?.moves[chosen]);
  const shown = $derived(line?.steps.slice(0, { nudge: 0, move: 1, line: Infinity }[stage]) ?? []);
  const marks = $derived(game.table.seat ? marksOf(game.table.view, game.table.seat, shown) : []);
  const controls = $derived.by(() => {
    const first = line && shown[0]?.cards.length === 0 ? [controlOf(line)] : [];
    return [...first, ...marks.map(({ selector }) => selector)];
  });

  async function toggle() {
    if (open) return void (hint = undefined);
    if (asking) return;
    asking = true;
    stage = 'nudge';
    chosen = 0;
    // The bulb shows that it is thinking, which may take a while and is no fault of the network.
    await game.call<Hint>('hint').then((best) => (hint = best), complain);
    asking = false;
  }

  /** A gesture ends where a new card shows, so what follows it goes one move at a time. */
  async function playLine({ moves, playable }: Line) {
    let { seq } = game.table;
    await game.send({ kind: 'moves', moves });
    for (const move of playable.slice(moves.length)) {
      const answeredAlready = /^(choose|skip)/.test(move) && !game.table.prompt;
      if (answeredAlready) continue;
      if (game.table.seq === seq) return;
      seq = game.table.seq;
      await game.send({ kind: 'moves', moves: [move], joined: true });
    }
  }

  const focus = (part: HTMLElement) =>
    part.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (hint = undefined)} />

<button
  class={['button quiet bulb', { asking }]}
  data-button="hint"
  aria-label={t('hint.title')}
  aria-expanded={open}
  aria-keyshortcuts="H"
  title={t('hint.title')}
  disabled={!game.acting}
  onclick={toggle}
>
  <Icon name="hint" />
</button>

{#snippet close()}
  <button class="button quiet" aria-label={t('common.close')} onclick={toggle}>
    <Icon name="close" />
  </button>
{/snippet}

{#if hint && line && open}
  {const [step] = $derived(line.steps)}
  {#if stage !== 'nudge'}<Spotlight look={controls} dim />{/if}
  {#each stage === 'line' ? marks : [] as mark (mark.selector)}<StepMark {mark} />{/each}
  <Callout
    name="hint"
    wide={strip ? '44rem' : undefined}
    label={t('hint.title')}
    about={controls.length ? controls : ['[data-button=hint]', '[data-region=row]']}
  >
    {#if !strip}
      <div class="head">
        <h2>{t('hint.title')}</h2>
        <span class="muted">{t('hint.help')}</span>
        {@render close()}
      </div>
    {/if}
    {#key stage}
      <div class={['stage', { strip }]} data-hint={stage} {@attach focus}>
        {#if stage === 'line'}
          <Lines lines={hint.moves} bind:chosen tabs onplay={() => playLine(line)} />
          {#if strip}{@render close()}{/if}
        {:else if stage === 'move' && step}
          <p role="status">
            <Rich text="{step.label}." />
            <span class="reason"><Rich text={step.reason ?? ''} /></span>
          </p>
          <div class="row">
            <button
              class="button"
              data-button="hint-play"
              onclick={() => game.move(...line.moves.slice(0, step.moves.length))}
            >
              {t('hint.play_move')}
            </button>
            <button class="button primary" data-button="hint-line" onclick={() => (stage = 'line')}>
              {t('hint.show_line')}
            </button>
          </div>
        {:else}
          <p role="status"><Rich text={hint.nudge} /></p>
          <div class="row">
            <button class="button primary" data-button="hint-move" onclick={() => (stage = 'move')}>
              {t('hint.show_move')}
            </button>
            <button class="button" data-button="hint-line" onclick={() => (stage = 'line')}>
              {t('hint.show_line')}
            </button>
          </div>
        {/if}
      </div>
    {/key}
  </Callout>
{/if}

<style>
  .bulb {
    color: var(--gold);
  }
  .asking {
    animation: think 0.4s infinite alternate;
  }
  .head {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    margin: -0.35rem -0.5rem -0.45rem 0;
  }
  h2 {
    font-size: 1.15em;
  }
  .head span {
    flex: 1;
    font-size: 0.85em;
  }
  .stage,
  .row {
    display: grid;
    gap: 0.35rem;
  }
  .row {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .strip {
    gap: 0.2rem;
    margin: -0.15rem -0.35rem -0.25rem;
    font-size: 0.8rem;
    grid-template: 'told told told' 'choices play close' / auto minmax(0, 1fr) auto;
  }
  :global(.sideways) .strip {
    align-items: center;
    grid-template: 'told choices close' 'told play play' / minmax(0, 1fr) auto auto;
  }
  .strip > :global(.told) {
    grid-area: told;
  }
  .strip > :global(.choices) {
    grid-area: choices;
    grid-auto-columns: 3rem;
  }
  .strip > :global(.primary) {
    padding-inline: 0.4rem;
    font-size: 0.85rem;
    grid-area: play;
    line-height: 1;
    white-space: normal;
  }
  .strip > .quiet {
    grid-area: close;
  }
  p {
    line-height: 1.2;
  }
  .reason {
    color: var(--go);
  }
  @keyframes think {
    to {
      opacity: 0.3;
    }
  }
</style>
