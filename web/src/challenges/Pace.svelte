<!-- @component A finished daily deal beside Master's game on it, and the text to share. -->
<script lang="ts">
  import type { Pace, TableAttempt } from '../api/types';
  import { explain, t } from '../app/strings.svelte';
  import type { Game } from '../game/game.svelte';
  import { addressOf } from './address';
  import Copyable from './Copyable.svelte';
  import { dailyId } from './days';
  import { progress, streak } from './progress';

  let { game, challenge }: { game: Game; challenge: TableAttempt } = $props();

  const interval = 400;
  let reply = $state.raw<Pace>({ pace: null });
  let failure = $state.raw<unknown>();
  let link = $state('');

  const marks = progress();
  const repeated = $derived(marks[challenge.id] && marks[challenge.id]?.game !== game.id);
  const count = $derived(marks[challenge.id]?.punctual ? streak(marks) : 0);
  const remarks = $derived(
    [repeated && t('challenges.repeated'), count && t('daily.streak', { count })].filter(Boolean),
  );
  const text = $derived(
    [reply.pace ? reply.share : challenge.share, remarks.join(' · '), link]
      .filter(Boolean)
      .join('\n'),
  );

  $effect(() => {
    let wanted = true;
    async function load() {
      const address = await addressOf(`daily/${challenge.id.replace(dailyId(''), '')}`);
      if (address.reachable) link = address.link;
      while (wanted && !(reply = await game.call<Pace>('pace')).pace) {
        await new Promise((later) => setTimeout(later, interval));
      }
    }
    load().catch((cause) => (failure = cause));
    return () => (wanted = false);
  });
</script>

<div data-pace role="status">
  {#if reply.pace}
    {#each [{ who: 'own', ...reply.own }, { who: 'master', ...reply.pace }] as story (story.who)}
      <details>
        <summary>
          <b>{t(`challenges.player.${story.who}`)}:</b>
          {story.text}
          <span class="squares" aria-hidden="true">{story.squares}</span>
        </summary>
        <p class="muted">{t('challenges.purchases', { cards: story.purchases || '—' })}</p>
      </details>
    {/each}
    <p class="muted" aria-hidden="true">{t('challenges.squares')}</p>
  {:else if failure}
    <p>{explain(failure)}</p>
  {:else}
    <p class="waiting"><span class="spinner"></span>{t('challenges.master_plays')}</p>
  {/if}
</div>
{#if game.ticket}
  <Copyable {text} label={t('challenges.share')} rows={text.split('\n').length} />
{/if}

<style>
  summary {
    cursor: pointer;
  }
  .squares {
    display: block;
    font-size: 0.8rem;
  }
  .muted {
    font-size: 0.85rem;
  }
  .waiting {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
</style>
