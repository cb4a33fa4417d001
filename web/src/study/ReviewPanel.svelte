<!-- @component The review: the graph and its turning points, the account, the purchases, and whose cards the replay shows. -->
<script lang="ts">
  import type { Finding } from '../api/types';
  import { factionName, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Choice from '../ui/Choice.svelte';
  import Graph from './Graph.svelte';
  import Lesson from './Lesson.svelte';
  import Purchases from './Purchases.svelte';
  import type { Study } from './study.svelte';

  interface Props {
    study: Study;
    onshow: (finding: Finding) => void;
    onretry: (finding: Finding) => void;
  }
  let { study, onshow, onretry }: Props = $props();

  const report = $derived(study.review.report);
  const purchases = $derived(report?.purchases.filter(({ seat }) => seat === study.near) ?? []);

  /** A phone's review is closed to see the table, and opens again where it was left. */
  function returnToLesson(lessons: HTMLElement) {
    if (!study.picked) return;
    const current = lessons.querySelector('[aria-current=true]');
    requestAnimationFrame(() => current?.scrollIntoView({ block: 'nearest' }));
  }
</script>

{#snippet lesson(finding: Finding, number?: number)}
  <Lesson
    {finding}
    {number}
    current={finding === study.finding}
    onshow={() => onshow(finding)}
    onretry={() => onretry(finding)}
  />
{/snippet}

<div class="tall"><Graph {study} seat={report?.pupil} large /></div>

{#if report}
  <div class="part" {@attach returnToLesson}>
    {#if report.turning_points.length}
      <h3 class="caption">{t('review.turning_points')}</h3>
      <p class="muted">{t('review.turning_help')}</p>
    {/if}
    {#each report.turning_points as finding, index (index)}
      {@render lesson(finding, index + 1)}
    {/each}
  </div>

  <div class="part" data-account>
    <h3 class="caption">{t('review.account')}</h3>
    <p class="muted">{t('review.totals_help')}</p>
    <table>
      <tbody>
        {#each report.account_rows as { label, figure }, index (index)}
          <tr><th scope="row">{label}</th><td>{figure}</td></tr>
        {/each}
      </tbody>
    </table>
    <p class="closing">{report.closing}</p>
    {#if report.unjudged}<p>{t('review.unjudged', { count: report.unjudged })}</p>{/if}
  </div>

  {#if purchases.length}
    <div class="part">
      <h3 class="caption">{t('review.purchases')} · {factionName(study.near)}</h3>
      <p class="muted">{t('review.purchases_help')}</p>
      <div><Purchases {purchases} /></div>
    </div>
  {/if}

  {#if study.otherMistakes.length}
    <div class="part" {@attach returnToLesson}>
      <h3 class="caption">{t('review.mistakes')}</h3>
      {#each study.otherMistakes as finding (finding.frame)}{@render lesson(finding)}{/each}
    </div>
  {/if}
{:else if study.failure}
  <p role="alert">{study.failure}</p>
  <button class="button" onclick={() => study.follow()}>{t('common.retry')}</button>
{:else}
  <p class="muted">{t('review.working_help')}</p>
{/if}

<Choice
  legend={t('replay.eyes')}
  options={[...seats(), 'all' as const].map((value) => ({
    value,
    name: value === 'all' ? t('replay.all') : factionName(value),
  }))}
  value={study.eyes}
  onchange={(eyes) => study.lookAs(eyes)}
/>

<style>
  .tall {
    height: 11.5rem;
  }
  .part {
    display: grid;
    gap: 0.4rem;
    grid-template-columns: minmax(0, 1fr);
  }
  table {
    border-collapse: collapse;
    font-size: 0.92rem;
  }
  tr {
    border-top: 1px solid var(--line);
  }
  th {
    padding-block: 0.2rem;
    font-weight: 500;
    text-align: left;
  }
  tr:last-child th {
    font-weight: 700;
  }
  td {
    font-family: var(--display);
    text-align: right;
    white-space: nowrap;
  }
  p {
    font-size: 0.84rem;
    line-height: 1.15;
  }
  .closing {
    font-size: 1rem;
    font-weight: 700;
  }
</style>
