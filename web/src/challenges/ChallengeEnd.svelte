<!-- @component How a try at a challenge came out, and what to do next. -->
<script lang="ts">
  import { downloadRecord } from '../api/record';
  import type { TableAttempt, Ticket } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { display, settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import { sitDown } from '../app/tickets';
  import Icon from '../art/Icon.svelte';
  import type { Game } from '../game/game.svelte';
  import Solution from '../puzzles/Solution.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Pace from './Pace.svelte';
  import { startChallenge } from './start';

  interface Props {
    game: Game;
    challenge: TableAttempt;
    onclose: () => void;
  }
  let { game, challenge, onclose }: Props = $props();

  const { kind, outcome, lesson } = $derived(challenge);
  const next = $derived(outcome?.won && challenge.next);
  const retries = $derived(!outcome?.won && kind !== 'daily');
  const tab = $derived(
    kind === 'puzzle' ? 'puzzles' : challenge.id.startsWith('mission-') ? 'campaign' : '',
  );

  async function again() {
    sitDown(await game.call<Ticket>('again', { body: { name: settings.name } }));
  }
</script>

<Dialog name="end" title={challenge.title} width={display.sideways ? 44 : 32} {onclose}>
  <div class={['outcome', kind]}>
    <div class="banner">
      <p class={['verdict', { won: outcome?.won }]}>
        {t(outcome?.won ? 'challenge.passed' : 'challenge.failed')}
      </p>
      <p>
        {challenge.shortfall || `${outcome?.text}.`}
        {#if outcome?.assisted}<span class="muted">{t('challenges.with_help')}</span>{/if}
      </p>
    </div>
    {#if kind === 'daily'}
      <Pace {game} {challenge} />
    {:else if lesson}
      <p><span class="caption">{t('challenge.lesson')}</span> {lesson}</p>
    {/if}
    {#if kind === 'puzzle'}<Solution {game} />{/if}
  </div>
  <div class="buttons">
    {#if next && kind === 'puzzle'}
      <button
        class="button primary"
        data-button="next"
        onclick={() => attempt(() => startChallenge(next))}
      >
        {t('puzzles.next')}
      </button>
    {:else if next}
      <a class="button primary" data-button="next" href="#/campaign/{next}">
        {t('challenges.next')}
      </a>
    {:else if game.ticket}
      <button
        class={['button', { primary: retries }]}
        data-button="again"
        onclick={() => attempt(again)}
      >
        <Icon name="restart" />{t('challenges.begin.again')}
      </button>
    {/if}
    <a class="button" data-button="replay" href="#/replay/{game.id}">
      <Icon name="chart" />{t('review.open')}
    </a>
    <button
      class="button"
      data-button="download"
      onclick={() => attempt(() => downloadRecord(game.id))}
    >
      <Icon name="discard" />{t('end.download')}
    </button>
    <a class="button" data-button="leave" href="#/{tab}">
      {t(tab ? `challenges.tab.${tab}` : 'nav.home')}
    </a>
  </div>
</Dialog>

<style>
  .outcome {
    display: grid;
    gap: 0.6rem 1rem;
    grid-template-columns: minmax(0, 1fr);
    overflow-wrap: anywhere;
  }
  :global(.sideways) .daily {
    align-items: center;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  :global(.sideways) .daily > :global(:nth-child(3)) {
    grid-area: 1 / 2 / 3;
  }
  .banner {
    text-align: center;
  }
  .verdict {
    font: 700 1.7rem/1.15 var(--display);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  :global(.compact) .verdict {
    font-size: 1.25rem;
  }
  .won {
    color: var(--gold);
    text-shadow: 0 0 1.5rem #ffb300aa;
  }
  .caption {
    display: block;
  }
  :global(.compact) .buttons {
    font-size: 0.85rem;
  }
  :global(.compact:not(.sideways)) .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
</style>
