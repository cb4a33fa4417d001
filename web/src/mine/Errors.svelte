<!-- @component What the player's decisions cost in each of their latest games. -->
<script lang="ts">
  import type { Career } from '../api/types';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';

  let { errors, pending }: { errors: Career['errors']; pending: number } = $props();

  /** So that a few small errors do not fill the chart. */
  const leastTop = 20;
  /** More bars than this have no room for their numbers. */
  const mostLabelled = 15;

  const top = $derived(Math.max(leastTop, ...errors.games.map(({ points }) => points)));
  const day = (at = 0) =>
    new Date(at * 1000).toLocaleDateString(settings.language, { day: 'numeric', month: 'short' });
</script>

<h2 class="caption">{t('mine.errors')}</h2>
{#if errors.games.length}
  <p data-trend={errors.trend}>
    <b>{t('mine.usual', { count: errors.usual })}</b>
    {t(`mine.trend.${errors.trend}`)}
  </p>
  <ol data-region="errors">
    {#each errors.games as { id, at, won, points } (id)}
      {const verdict = $derived(t(won ? 'end.victory' : 'end.defeat'))}
      <li class={{ won }} style:height="{(100 * points) / top}%">
        <span class="unseen">{day(at)}, {verdict}:</span>
        <small class={{ unseen: errors.games.length > mostLabelled && points < top }}>
          {points}
        </small>
      </li>
    {/each}
  </ol>
  <p class="muted legend" aria-hidden="true">
    <span>{day(errors.games[0]?.at)}</span>
    <span><i class="won"></i> {t('end.victory')} <i></i> {t('end.defeat')}</span>
    <span>{day(errors.games.at(-1)?.at)}</span>
  </p>
  <p class="muted">{t('mine.errors_help')}</p>
{:else if !pending}
  <p>{t('mine.no_errors')}</p>
{/if}
{#if pending}
  <p class="muted pending" data-region="reviewing">
    <span class="spinner"></span>{t('mine.reviewing', { count: pending })}
  </p>
{/if}

<style>
  ol {
    display: flex;
    gap: 2px;
    align-items: end;
    justify-content: space-around;
    height: 7rem;
    padding-top: 1.1rem;
    border-bottom: 1px solid var(--muted);
  }
  li {
    position: relative;
    flex: 1;
    max-width: 2.2rem;
    min-height: 3px;
  }
  /* A defeat is hollow, so that it does not differ by colour alone. */
  li,
  i {
    border: 1.5px solid var(--attack);
  }
  .won {
    border-color: var(--go);
    background: var(--go);
  }
  small {
    position: absolute;
    bottom: 100%;
    left: 50%;
    font-size: 0.75rem;
    translate: -50% -2px;
  }
  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-left: 0.5em;
  }
  .legend {
    display: flex;
    justify-content: space-between;
    margin-top: -0.4rem;
  }
  .pending {
    display: flex;
    gap: 0.5rem;
  }
</style>
