<!-- @component This browser's games in progress, those that await the player first. -->
<script lang="ts">
  import type { Summary } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { display, settings } from '../app/settings.svelte';
  import { about, other, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import { sumUp } from '../app/summaries';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import { controlName } from '../clock/time';
  import TimeLeft from '../clock/TimeLeft.svelte';
  import DeleteGame, { type Doomed } from './DeleteGame.svelte';

  /** With `whole`, the finished games follow. */
  let { whole = false }: { whole?: boolean } = $props();

  const refreshInterval = 20_000;

  let games = $state.raw<Summary[]>([]);
  let damaged = $state.raw<string[]>([]);
  let doomed = $state.raw<Doomed>();
  let all = $state(false);

  /** How many games of a group are listed at first. A phone keeps room for the new game's button. */
  const shortList = $derived(whole ? 4 : 3 - Number(display.compact));
  const awaits = ({ to_move, seat }: Summary) => to_move !== null && (!seat || to_move === seat);
  const sorted = $derived(
    [...games].sort((a, b) => Number(awaits(b)) - Number(awaits(a)) || b.updated - a.updated),
  );
  const groups = $derived(
    Object.entries({
      ongoing: sorted.filter((game) => !game.winner),
      finished: sorted.filter((game) => whole && game.winner),
    }).filter(([, list]) => list.length),
  );

  async function load() {
    ({ games, damaged } = await sumUp());
  }

  function strikeOut(id: string) {
    games = games.filter((game) => game.id !== id);
    damaged = damaged.filter((each) => each !== id);
  }

  function doom(game: Summary) {
    const { id, mode, winner, shared } = game;
    const resigns = mode === 'human' && !winner;
    doomed = { id, title: title(game), details: details(game), resigns, shared };
  }

  function title({ seat, players, challenge }: Summary): string {
    if (challenge) return challenge.title;
    if (!seat) return t('mode.hotseat');
    const { name, bot } = players[other(seat, players)];
    if (bot) return t('games.against_bot', { name });
    return name ? t('games.against', { name }) : t('games.against_friend');
  }

  function status(game: Summary): string {
    const { seat, winner, players } = game;
    if (winner && !seat) return about('side.wins', winner, {}, game.factions);
    if (winner && game.clock?.left[other(winner, players)] === 0)
      return t(winner === seat ? 'clock.victory' : 'clock.defeat');
    if (winner) return t(winner === seat ? 'end.victory' : 'end.defeat');
    if (awaits(game)) return t('title.your_move');
    return t(seat && players[other(seat, players)].joined ? 'games.waiting' : 'presence.invited');
  }

  function details({
    rules_name,
    turn_number,
    lost,
    seat,
    updated,
    factions,
    clock,
  }: Summary): string {
    const side = seat ?? seats(factions)[0];
    const rival = other(side, factions);
    const date = new Date(updated * 1000).toLocaleDateString(settings.language, {
      day: 'numeric',
      month: 'short',
    });
    const score = `${factions[side].name} ${lost[rival]}–${lost[side]} ${factions[rival].name}`;
    const turn = t('table.turn', { number: turn_number });
    return [score, turn, rules_name, ...(clock ? [controlName(clock)] : []), date].join(' · ');
  }

  $effect(() => {
    void attempt(load);
    // A failed refresh leaves the list as it was, which is no news to the player.
    const timer = setInterval(() => load().catch(() => undefined), refreshInterval);
    return () => clearInterval(timer);
  });
</script>

<div class="games">
  {#each groups as [group, list] (group)}
    <h2 class="caption">{t(`games.${group}`)}</h2>
    <ul>
      {#each all ? list : list.slice(0, shortList) as game (game.id)}
        <li class={['panel', { awaits: awaits(game) }]} data-game={game.id}>
          <a href="#/game/{game.id}">
            <Crest faction={game.seat ?? 'neutral'} />
            <span class="about">
              <b>{title(game)}</b>
              <small class="muted">{details(game)}</small>
              {#if game.clock?.running}<TimeLeft
                  clock={game.clock}
                  seat={game.clock.running}
                />{/if}
            </span>
            <span class="status">{status(game)}</span>
          </a>
          {#if game.winner}
            <a
              class="button quiet"
              data-button="replay"
              href="#/replay/{game.id}"
              aria-label="{t('review.open')}: {title(game)}"
              title={t('review.open')}
            >
              <Icon name="chart" />
            </a>
          {/if}
          <button
            class="button quiet"
            aria-label="{t('games.delete')}: {title(game)}"
            onclick={() => doom(game)}
          >
            <Icon name="trash" />
          </button>
        </li>
      {/each}
    </ul>
  {/each}
  {#if !all && groups.some(([, list]) => list.length > shortList)}
    <button class="button quiet" onclick={() => (all = true)}>
      {t('games.show_all', { count: groups.flatMap(([, list]) => list).length })}
    </button>
  {/if}
  <ul>
    {#each damaged as id (id)}
      {const entry = $derived({ id, title: t('games.damaged'), details: t('games.damaged_help') })}
      <li class="panel" data-game={id}>
        <a href="#/game/{id}">
          <span class="about">
            <b>{entry.title}</b><small class="muted">{entry.details}</small>
          </span>
        </a>
        <button
          class="button quiet"
          aria-label="{t('games.delete')}: {entry.title}"
          onclick={() => (doomed = entry)}
        >
          <Icon name="trash" />
        </button>
      </li>
    {/each}
  </ul>
</div>

{#if doomed}
  <DeleteGame game={doomed} ondeleted={strikeOut} onclose={() => (doomed = undefined)} />
{/if}

<style>
  .games,
  ul {
    display: grid;
    gap: 0.4rem;
    grid-template-columns: minmax(0, 1fr);
  }
  ul {
    margin-bottom: 0.4rem;
  }
  ul:empty {
    display: none;
  }
  li {
    display: flex;
    align-items: center;
    padding-right: 0.3rem;
  }
  li:hover {
    border-color: var(--muted);
  }
  a:first-child {
    display: flex;
    flex: 1;
    gap: 0.6rem;
    align-items: center;
    min-width: 0;
    padding: 0.4rem 0.3rem 0.4rem 0.7rem;
    color: inherit;
    font-size: 1.4rem;
    text-decoration: none;
  }
  .about {
    display: grid;
    flex: 1;
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .status {
    max-width: 35%;
    color: var(--muted);
    font-size: 0.88rem;
    text-align: center;
  }
  .awaits .status {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--gold);
    color: #211500;
    font-weight: 700;
  }
</style>
