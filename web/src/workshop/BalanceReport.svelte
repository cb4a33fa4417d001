<script lang="ts">
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import type { Bench } from './bench.svelte';
  import type { BalanceCheck, Estimate } from './types';
  import { own } from './values';

  let { bench, report }: { bench: Bench; report: NonNullable<BalanceCheck['report']> } = $props();

  const { custom, original, shift } = $derived(report);
  const both = $derived([custom, original]);
  const name = $derived(bench.verdict?.lists.factions[0]?.name ?? '');
  const cards = $derived(Object.keys(bench.draft.cards).filter((id) => own(custom.cards, id)));

  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const plain = new Intl.NumberFormat(settings.language, tenths);
  const percent = new Intl.NumberFormat(settings.language, { ...tenths, style: 'percent' });
  const signed = new Intl.NumberFormat(settings.language, { ...tenths, signDisplay: 'exceptZero' });

  const finding = $derived.by(() => {
    if (!custom.first_wins) return t('workshop.check.endless');
    const [value = '', low = '', high = ''] = [shift.value, shift.low, shift.high].map((share) =>
      signed.format(100 * share),
    );
    const points = t('workshop.check.points', { value, low, high });
    const clear = shift.low > 0 || shift.high < 0;
    return t(clear ? 'workshop.check.tilted' : 'workshop.check.level', { name, points });
  });
</script>

{#snippet figure(estimate: Estimate | undefined, share = true)}
  {#if estimate}
    {const scale = $derived(share ? 100 : 1)}
    {(share ? percent : plain).format(estimate.value)}
    <small>({plain.format(scale * estimate.low)}–{plain.format(scale * estimate.high)})</small>
  {:else}
    {t('workshop.none')}
  {/if}
{/snippet}

<p class="finding" role="status" data-region="finding">{finding}</p>
<table>
  <thead>
    <tr><td></td><th>{t('workshop.check.custom')}</th><th>{t('workshop.check.original')}</th></tr>
  </thead>
  <tbody>
    <tr>
      <th scope="row">{t('workshop.check.first_wins', { name })}</th>
      {#each both as set (set)}<td>{@render figure(set.first_wins)}</td>{/each}
    </tr>
    <tr>
      <th scope="row">{t('workshop.check.turns')}</th>
      {#each both as set (set)}<td>{@render figure(set.turns, false)}</td>{/each}
    </tr>
    <tr>
      <th scope="row">{t('workshop.check.games')}</th>
      {#each both as set (set)}<td>{set.games}</td>{/each}
    </tr>
    {#if custom.unfinished + original.unfinished}
      <tr>
        <th scope="row">{t('workshop.check.unfinished')}</th>
        {#each both as set (set)}<td>{set.unfinished}</td>{/each}
      </tr>
    {/if}
  </tbody>
  {#each cards as id (id)}
    <tbody>
      <tr><th class="card-title" colspan="3" scope="rowgroup">{bench.face(id)?.name}</th></tr>
      <tr>
        <th scope="row">{t('workshop.check.purchased')}</th>
        {#each both as set (set)}<td>{@render figure(own(set.cards, id)?.purchased)}</td>{/each}
      </tr>
      <tr>
        <th scope="row">{t('workshop.check.wins')}</th>
        {#each both as set (set)}<td>{@render figure(own(set.cards, id)?.wins)}</td>{/each}
      </tr>
    </tbody>
  {/each}
</table>
<p class="muted">{t('workshop.check.method', { bot: report.bot })}</p>

<style>
  .finding {
    font-size: 1.1rem;
    font-weight: 700;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.3rem 0.3rem;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }
  tbody th {
    font-weight: 500;
    text-align: left;
  }
  .card-title {
    padding-top: 0.8rem;
    color: var(--gold);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
    white-space: nowrap;
  }
  .muted {
    font-size: 0.88rem;
  }
</style>
