<!-- @component The puzzles by grade, and those from the player's own games. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../api/client';
  import type { Puzzles } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { go } from '../app/router.svelte';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import { startChallenge, type Standing } from '../challenges/start';
  import Loading from '../ui/Loading.svelte';
  import { ownPuzzles, startOwnPuzzle, type OwnPuzzle } from './own';

  let { standing }: { standing: Standing } = $props();

  const own = $state<OwnPuzzle[]>([]);
  let searching = $state(true);
  let busy = false;

  const solved = ({ id }: { id: string }) => standing.marks[id]?.won;
  const tally = (puzzles: { id: string }[]) => ({
    solved: puzzles.filter(solved).length,
    all: puzzles.length,
  });
  const dateOf = ({ game }: OwnPuzzle) =>
    new Date(game.updated * 1000).toLocaleDateString(settings.language, { dateStyle: 'medium' });

  onMount(async () => {
    await attempt(async () => {
      for await (const puzzle of ownPuzzles(standing.finished)) own.push(puzzle);
    });
    searching = false;
  });

  async function begin(id: string, start = () => startChallenge(id)) {
    const game = standing.underWay.get(id);
    if (game) return go(`game/${game}`);
    if (busy) return;
    busy = true;
    await attempt(start);
    busy = false;
  }
</script>

{#snippet tile(puzzle: { id: string; seat: string }, label: string, start?: () => Promise<void>)}
  <li>
    <button
      class={['panel', { solved: solved(puzzle) }]}
      data-puzzle={puzzle.id}
      onclick={() => begin(puzzle.id, start)}
    >
      {#if solved(puzzle)}<Icon name="check" />{:else}<Crest faction={puzzle.seat} />{/if}
      {label}
      {#if solved(puzzle)}<span class="unseen">{t('puzzles.solved')}</span>{/if}
    </button>
  </li>
{/snippet}

{#await api<Puzzles>('puzzles')}
  <Loading />
{:then { grades }}
  {const all = $derived(grades.flatMap(({ puzzles }) => puzzles))}
  {const next = $derived(all.find((puzzle) => !solved(puzzle)))}
  <header>
    <h1>{t('puzzles.heading', tally(all))}</h1>
    <progress value={tally(all).solved} max={all.length} aria-hidden="true"></progress>
    <p class="muted">{t('puzzles.help')}</p>
    {#if next}
      <button class="button primary" data-button="begin" onclick={() => begin(next.id)}>
        <Icon name="play" />{t('puzzles.play', { number: next.number })}
      </button>
    {/if}
  </header>
  <div>
    <details data-grade="own" open={!own.every(solved)}>
      <summary>
        {t('puzzles.own')}
        {#if own.length}<span class="muted">{t('puzzles.tally', tally(own))}</span>{/if}
      </summary>
      <p class="muted">
        {t(own.length ? 'puzzles.own_help' : searching ? 'puzzles.searching' : 'puzzles.own_none')}
      </p>
      <ul class="own">
        {#each own as puzzle (puzzle.id)}
          {const label = $derived(
            t('puzzles.own_one', { date: dateOf(puzzle), turn: puzzle.turn }),
          )}
          {@render tile(puzzle, label, () => startOwnPuzzle(puzzle))}
        {/each}
      </ul>
    </details>
    {#each grades as { id, name, puzzles } (id)}
      <details data-grade={id} open={next && puzzles.includes(next)}>
        <summary>{name} <span class="muted">{t('puzzles.tally', tally(puzzles))}</span></summary>
        <ul>
          {#each puzzles as puzzle (puzzle.id)}{@render tile(puzzle, `${puzzle.number}`)}{/each}
        </ul>
      </details>
    {/each}
  </div>
{:catch failure}
  <Loading {failure} />
{/await}

<style>
  header {
    display: grid;
    gap: 0.4rem;
  }
  h1 {
    font-size: 1.2rem;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding-block: 0.75rem;
    font: 700 1.05rem var(--display);
    cursor: pointer;
  }
  summary span {
    float: right;
    font-weight: 500;
  }
  ul {
    display: grid;
    gap: 0.35rem;
    margin-block: 0.3rem 0.8rem;
    grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
  }
  .own {
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  }
  li button {
    display: flex;
    gap: 0.25rem;
    align-items: center;
    justify-content: center;
    width: 100%;
    min-height: 2.9rem;
    font-weight: 700;
  }
  li button:hover {
    filter: brightness(1.3);
  }
  .solved {
    border-color: var(--go);
    color: var(--go);
  }
</style>
