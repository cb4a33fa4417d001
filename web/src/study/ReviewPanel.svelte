<!-- @component Whose cards the replay shows, how luck and decisions weighed, and the costliest of those. -->
<script lang="ts">
  import type { Mistake } from '../api/types';
  import { factionName, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Choice from '../ui/Choice.svelte';
  import { points } from './chance';
  import type { Study } from './study.svelte';
  import Verdict from './Verdict.svelte';

  let { study, onpick }: { study: Study; onpick: (mistake: Mistake) => void } = $props();

  const report = $derived(study.review.report);
</script>

<Choice
  legend={t('replay.eyes')}
  options={[...seats(), 'all' as const].map((value) => ({
    value,
    name: value === 'all' ? t('replay.all') : factionName(value),
  }))}
  value={study.eyes}
  onchange={(eyes) => study.lookAs(eyes)}
/>

{#if report}
  <div>
    <table>
      <thead>
        <tr>
          <td></td>
          <th class="caption" scope="col">{t('review.error')}</th>
          <th class="caption" scope="col">{t('review.luck')}</th>
        </tr>
      </thead>
      <tbody>
        {#each seats() as seat (seat)}
          <tr>
            <th scope="row"><Crest faction={seat} /> {factionName(seat)}</th>
            <td>{points(-report.error[seat])}</td>
            <td>{points(report.luck[seat])}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted">{t('review.totals_help')}</p>
    {#if report.unjudged}<p>{t('review.unjudged', { count: report.unjudged })}</p>{/if}
  </div>

  <div class="mistakes">
    <h3 class="caption">{t('review.mistakes')}</h3>
    <p class="muted">{t(study.mistakes.length ? 'review.mistakes_help' : 'review.no_mistakes')}</p>
    {#each study.mistakes as mistake (mistake.frame)}
      {const { frame, seat, played, better } = $derived(mistake)}
      <button
        class={seat}
        data-mistake={frame}
        aria-current={frame === study.at}
        onclick={() => onpick(mistake)}
      >
        <span class="who">
          <span>
            <Crest faction={seat} />
            {factionName(seat)} ·
            {t('table.turn', { number: study.replay.frames[frame]?.view.turn_number ?? 0 })}
          </span>
          <b>{points(played.chance - better.chance)}</b>
        </span>
        <Verdict {mistake} />
      </button>
    {/each}
  </div>
{:else if study.failure}
  <p role="alert">{study.failure}</p>
  <button class="button" onclick={() => study.follow()}>{t('common.retry')}</button>
{:else}
  <p class="muted">{t('review.working_help')}</p>
{/if}

<style>
  table {
    width: 100%;
    margin-bottom: 0.2rem;
    border-collapse: collapse;
    text-align: right;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    padding-block: 0.2rem;
    font-weight: 500;
    text-align: left;
  }
  td {
    font-family: var(--display);
  }
  p {
    font-size: 0.84rem;
    line-height: 1.15;
  }
  .mistakes {
    display: grid;
    gap: 0.35rem;
  }
  .mistakes button {
    display: grid;
    gap: 0.2rem;
    padding: 0.35rem 0.45rem;
    border: 1px solid var(--line);
    border-left: 0.2rem solid var(--tint);
    border-radius: 0.4rem;
    background: #0b1326;
    font-size: 0.88rem;
  }
  .mistakes button:hover {
    background: #16223f;
  }
  .mistakes [aria-current='true'] {
    border-color: var(--gold);
  }
  .who {
    display: flex;
    justify-content: space-between;
    color: var(--tint);
    font-weight: 700;
  }
  .who b {
    color: var(--gold);
    font-family: var(--display);
  }
</style>
