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
  const squares: Record<string, [name: string, sign: string]> = {
    '🟩': ['taken', '+'],
    '🟥': ['lost', '−'],
    '🟨': ['both', '±'],
  };
  let reply = $state.raw<Pace>({ pace: null });
  let failure = $state.raw<unknown>();
  let link = $state('');

  const marks = progress();
  const repeated = $derived((marks[challenge.id]?.started ?? Infinity) < challenge.started);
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

<!-- Drawn with a sign each, so that neither a font nor an eye for colour is needed. -->
{#snippet square(emoji: string)}
  {const [name, sign] = $derived(squares[emoji] ?? [])}
  <span class={['square', name]}>{sign}</span>
{/snippet}

<div data-pace role="status">
  {#if reply.pace}
    {#each [{ who: 'own', ...reply.own }, { who: 'master', ...reply.pace }] as story (story.who)}
      <details>
        <summary>
          <b>{t(`challenges.player.${story.who}`)}:</b>
          {story.text}
          <span class="squares" aria-hidden="true">
            {#each [...story.squares] as emoji, turn (turn)}{@render square(emoji)}{/each}
          </span>
        </summary>
        <p class="muted">{t('challenges.purchases', { cards: story.purchases || '—' })}</p>
      </details>
    {/each}
    <p class="muted" aria-hidden="true">
      {#each Object.entries(squares) as [emoji, [name]] (name)}{@render square(emoji)}
        {t(`challenges.square.${name}`)}&ensp;{/each}
    </p>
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
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .square {
    display: inline-block;
    width: 0.95rem;
    height: 0.95rem;
    border-radius: 0.15rem;
    background: #4a5878;
    color: #000;
    font-weight: 700;
    line-height: 0.85rem;
    text-align: center;
  }
  .taken {
    background: var(--go);
  }
  .lost {
    background: #ff8474;
  }
  .both {
    background: var(--gold);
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
