<!-- @component One day's deal, the streak, and the way to earlier days. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Challenge } from '../api/types';
  import { go, route } from '../app/router.svelte';
  import { settings } from '../app/settings.svelte';
  import { explain, t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Begin from './Begin.svelte';
  import { dailyId, dateOf, daysBefore, firstDay, today } from './days';
  import { streak } from './progress';
  import type { Standing } from './start';
  import { scoreOf } from './words';

  let { standing }: { standing: Standing } = $props();

  const now = today();
  const day = route().id || now;
  const recent = Array.from({ length: 14 }, (_, index) => daysBefore(now, 13 - index));
  const markOf = (each: string) => standing.marks[dailyId(each)];
  const mark = markOf(day);
  const count = $derived(streak(standing.marks));
  let picked = $state(day);

  const spell = (each: string, form: Intl.DateTimeFormatOptions) =>
    dateOf(each).toLocaleDateString(settings.language, form);
</script>

<div class="daily">
  <section class="panel deal">
    {#await api<Challenge>(`challenges/${dailyId(day)}`)}
      <span class="spinner" role="status" aria-label={t('common.loading')}></span>
    {:then deal}
      <p class="crests">
        {#each deal.matchup.factions as faction (faction)}
          <span class={{ own: faction === deal.seat }}><Crest {faction} /></span>
        {/each}
      </p>
      <h1>
        {t(day === now ? 'daily.today' : 'challenges.earlier_deal')}
        <small class="muted">{spell(day, { dateStyle: 'full' })}</small>
      </h1>
      <p>{deal.terms}</p>
      {#if mark}
        <p data-mark><b>{scoreOf(mark)}.</b> {t('challenges.first_counts')}</p>
      {:else}
        <p class="muted">{t(day === now ? 'challenges.same_for_all' : 'challenges.no_streak')}</p>
      {/if}
      <div class="buttons">
        <Begin id={deal.id} {standing} />
        {#if standing.marked.has(deal.id)}
          <a class="button" data-button="outcome" href="#/game/{standing.marked.get(deal.id)}">
            {t('end.show')}
          </a>
        {/if}
      </div>
    {:catch failure}
      <p role="alert">{explain(failure)}</p>
    {/await}
  </section>

  <section class="panel">
    <h2 data-streak={count}>{t('daily.streak', { count })}</h2>
    <ol>
      {#each recent as each (each)}
        {const played = $derived(markOf(each))}
        <li>
          <a
            href="#/daily/{each}"
            class={{ won: played?.won, lost: played && !played.won, kept: played?.punctual }}
            aria-current={each === day ? 'date' : undefined}
          >
            <small>{spell(each, { weekday: 'short' })}</small>
            <b>{dateOf(each).getDate()}</b>
            <small aria-hidden="true">{played ? (played.won ? '✓' : '✕') : '·'}</small>
            {#if played}<span class="unseen">{scoreOf(played)}</span>{/if}
          </a>
        </li>
      {/each}
    </ol>
    <p class="muted">{t('challenges.streak_help')}</p>
    <form
      onsubmit={(event) => {
        event.preventDefault();
        go(`daily/${picked}`);
      }}
    >
      <label>
        {t('challenges.other_day')}
        <input type="date" required min={firstDay} max={now} bind:value={picked} />
      </label>
      <button class="button" data-button="day">{t('challenges.go')}</button>
    </form>
  </section>
</div>

<style>
  .daily {
    display: grid;
    gap: 0.9rem;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
  }
  section {
    display: grid;
    gap: 0.6rem;
    align-content: start;
    padding: 0.8rem 0.6rem;
    text-align: center;
  }
  .deal {
    min-height: 12rem;
    justify-items: center;
  }
  .crests {
    display: flex;
    gap: 1rem;
    align-items: center;
    font-size: 1.8rem;
    line-height: 1;
  }
  .own {
    order: -1;
    font-size: 3rem;
  }
  :global(.sideways) .crests {
    display: none;
  }
  h1 {
    font-size: 1.4rem;
  }
  h1 small {
    display: block;
    font-size: 0.9rem;
  }
  h2 {
    color: var(--gold);
    font-size: 1.2rem;
  }
  ol {
    display: grid;
    gap: 2px;
    grid-template-columns: repeat(7, 1fr);
  }
  li a {
    position: relative;
    display: grid;
    padding-block: 0.2rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    color: inherit;
    line-height: 1.15;
    text-decoration: none;
  }
  li a:hover,
  li [aria-current] {
    border-color: #fff;
  }
  .won {
    background: #124638;
  }
  .lost {
    background: #4a1d1d;
  }
  .kept {
    box-shadow: inset 0 -0.2rem var(--gold);
  }
  p.muted {
    font-size: 0.9rem;
  }
  form,
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
  }
</style>
