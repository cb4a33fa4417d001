<!-- @component Tells the tutorial's step, and points at what it asks for. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { NewGame, Setup, Ticket } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { t } from '../app/strings.svelte';
  import { sitDown } from '../app/tickets';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import Callout from './Callout.svelte';
  import { controlOf, region, track } from './pointing.svelte';
  import Spotlight from './Spotlight.svelte';
  import type { Tutorial } from './tutorial.svelte';

  let { tutorial }: { tutorial: Tutorial } = $props();

  const confirm = '[data-button=confirm-attack]';
  const { step, seq, steps } = $derived(tutorial.lesson);
  const look = $derived(step.look.map(region));
  const control = $derived.by(() => {
    if (step.plays_all) return '[data-button=play-all]';
    return step.task ? controlOf(step) : undefined;
  });
  const confirming = track(() => (step.plan ? [confirm] : []));
  const about = $derived([control ?? [], step.plan ? confirm : [], look].flat());

  async function playForReal() {
    const { bots, matchup } = await api<Setup>('setup');
    const body: NewGame = { rules: {}, seat: matchup.factions[1], opponent: bots[0]?.id ?? '' };
    sitDown(await api<Ticket>('games', { body }));
  }

  const focus = (button: HTMLElement) => button.focus({ preventScroll: true });
</script>

<Spotlight point={confirming.boxes.length ? confirm : control} {look} dim />
<Callout name="coach" label={t('tutorial.title')} wide={step.plan ? undefined : '34rem'} {about}>
  <div class={['lesson rebel', { finished: tutorial.finished }]} aria-live="polite">
    <h2><Crest faction="rebel" /> {step.title}</h2>
    <p><Rich text={step.text} /></p>
    {#if step.task}<p class="task">
        <Icon name="play" /><span><Rich text={step.task} /></span>
      </p>{/if}
  </div>
  {#if tutorial.finished}
    <div class="buttons">
      <button
        class="button primary"
        data-button="real-game"
        onclick={() => attempt(playForReal)}
        {@attach focus}
      >
        <Icon name="play" />{t('tutorial.real_game')}
      </button>
      <a class="button" href="#/">{t('nav.home')}</a>
    </div>
  {:else}
    <div class="foot">
      <progress max={steps} value={seq + 1} aria-label={t('tutorial.title')}></progress>
      {#if !step.task}
        <button
          class="button primary"
          data-button="next"
          onclick={() => tutorial.goTo(seq + 1)}
          {@attach focus}
        >
          {t('tutorial.next')}
        </button>
      {/if}
    </div>
  {/if}
</Callout>

<style>
  .lesson {
    display: grid;
    gap: 0.35em;
  }
  h2 {
    font-size: 1.15em;
  }
  p {
    font-size: 1.05em;
    line-height: 1.25;
  }
  .task {
    display: flex;
    gap: 0.3em;
    color: var(--gold);
    font-weight: 700;
  }
  .foot {
    display: flex;
    gap: 1rem;
    align-items: center;
  }
  .foot .button {
    min-width: 6.5rem;
  }
  .finished {
    gap: 0.7em;
    padding-block: 0.6em;
    text-align: center;
  }
  .finished h2 {
    display: grid;
    justify-items: center;
    color: var(--gold);
    font-size: 2.3em;
    text-shadow: 0 0 1.5rem #ffb300aa;
    text-transform: uppercase;
  }
  :global(.compact) .lesson:not(.finished) {
    gap: 0.15em;
  }
  :global(.compact) p {
    font-size: 1em;
    line-height: 1.17;
  }
  :global(.sideways [data-callout='coach']:has([data-button='next'])) {
    column-gap: 0.7rem;
    grid-template-columns: minmax(0, 1fr) auto;
  }
  :global(.sideways) .foot:has(button) {
    flex-direction: column-reverse;
    gap: 0.4rem;
    justify-content: center;
    width: 6.5rem;
  }
</style>
