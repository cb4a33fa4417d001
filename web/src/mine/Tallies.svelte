<!-- @component Wins and losses by opponent, faction or rule set. -->
<script lang="ts">
  import type { Career, Score, Setup } from '../api/types';
  import { t } from '../app/strings.svelte';
  import { factionsOf } from '../screens/matchups';
  import Choice from '../ui/Choice.svelte';

  let { setup, career }: { setup: Setup; career: Career } = $props();

  const named = $derived({
    opponents: [...setup.bots, { id: 'human', name: t('mine.people') }],
    factions: factionsOf(setup),
    rules: [...setup.presets, { id: 'changed', name: t('home.own_rules') }],
  });
  let by = $state<keyof typeof named>('opponents');

  const rows = $derived([
    ...career[by].map((tally) => ({
      ...tally,
      name: named[by].find(({ id }) => id === tally.id)?.name ?? tally.id,
    })),
    { ...career.total, name: t('mine.total') },
  ]);
  const pair = ({ won, lost }: Score) => (won + lost ? `${won}–${lost}` : '');
</script>

<h2 class="caption">{t('mine.results')}</h2>
{#if career.opponents.length}
  <Choice
    legend={t('mine.group')}
    unlabelled
    options={(['opponents', 'factions', 'rules'] as const).map((value) => ({
      value,
      name: t(`mine.by.${value}`),
    }))}
    value={by}
    onchange={(value) => (by = value)}
  />
  <table data-region="tallies">
    <thead>
      <tr>
        <th scope="col">{t(`mine.by.${by}`)}</th>
        <th scope="col">{t('mine.won')}</th>
        <th scope="col">{t('mine.lost')}</th>
        <th scope="col">{t('mine.helped')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { id, name, fair, helped } (id)}
        <tr>
          <th scope="row">{name}</th>
          <td>{fair.won}</td>
          <td>{fair.lost}</td>
          <td class="muted">{pair(helped)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted">{t('mine.helped_help')}</p>
{:else}
  <p>{t('mine.no_results')}</p>
{/if}
{#if career.other}<p class="muted">{t('mine.other', { count: career.other })}</p>{/if}

<style>
  tbody tr:last-child > * {
    font-weight: 700;
  }
</style>
