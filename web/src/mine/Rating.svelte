<!-- @component The player's place on the bots' ladder, and whom to play next. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Career, NewGame, Setup, Ticket } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import { sitDown } from '../app/tickets';
  import Icon from '../art/Icon.svelte';
  import { draw } from '../screens/matchups';

  let { setup, rating }: { setup: Setup; rating: Career['rating'] } = $props();

  const nameOf = (level: string) => setup.bots.find(({ id }) => id === level)?.name ?? level;
  let starting = $state(false);

  async function play() {
    starting = true;
    settings.opponent = rating.next;
    const { rules, opponent, name } = settings;
    const body: NewGame = { ...draw(setup, settings), rules, opponent, name: name.trim() };
    await attempt(async () => sitDown(await api<Ticket>('games', { body })));
    starting = false;
  }
</script>

<h2 class="caption">{t('mine.rating')}</h2>
{#if rating.games}
  <p class="figure" data-rating={rating.points}>
    <b>{rating.points}</b> ± {rating.margin}
    <span class="muted">{t('mine.rated', { count: rating.games })}</span>
  </p>
  <table>
    <thead>
      <tr>
        <th scope="col">{t('home.level')}</th>
        <th scope="col">{t('mine.points')}</th>
        <th scope="col">{t('mine.chance')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rating.ladder as { level, points, percent } (level)}
        <tr class={{ next: level === rating.next }}>
          <th scope="row">{nameOf(level)}</th>
          <td>{points}</td>
          <td>{t('mine.percent', { percent })}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted">{t('mine.next_help', { name: nameOf(rating.next) })}</p>
{:else}
  <p>{t('mine.unrated')}</p>
{/if}
<button class="button primary" data-button="next" disabled={starting} onclick={play}>
  <Icon name="play" />{t('mine.next', { name: nameOf(rating.next) })}
</button>

<style>
  b {
    color: var(--gold);
    font: 700 2.6rem/1 var(--display);
  }
  span {
    display: block;
    font-size: 0.9rem;
  }
  .next {
    color: var(--gold);
  }
</style>
