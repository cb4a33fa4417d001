<!-- @component How good each card is for one faction against another, at each stage of the game. -->
<script lang="ts">
  import type { Gallery } from '../api/types';
  import { keptForAddress } from '../app/place';
  import { factionName } from '../app/sides.svelte';
  import { spoken, t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { inspector } from '../cards/inspector.svelte';
  import Choice from '../ui/Choice.svelte';
  import { ranking, stages, surveyedGames } from './ranking';

  let { gallery }: { gallery: Gallery } = $props();

  const usual = $state({ side: 'empire', rival: 'rebel', neutrals: 'core', stage: 0 });
  const wish = keptForAddress('ranking', usual);

  const factions = $derived(
    Object.keys(gallery.factions).map((value) => ({ value, name: factionName(value) })),
  );
  const rows = $derived(ranking(wish));
  const most = $derived(Math.max(1, ...rows.flatMap((row) => row.gains.map((gain) => gain ?? 0))));
  const signed = $derived(new Intl.NumberFormat(spoken(), { signDisplay: 'exceptZero' }));
  const percent = $derived(new Intl.NumberFormat(spoken(), { style: 'percent' }));

  function chooseSide(side: string) {
    if (side === wish.rival) wish.rival = wish.side;
    wish.side = side;
  }
</script>

{#snippet crest(faction: string)}<Crest {faction} />{/snippet}

<div class="wishes panel">
  <Choice
    name="side"
    legend={t('ranking.side')}
    options={factions}
    value={wish.side}
    onchange={chooseSide}
    picture={crest}
  />
  <Choice
    name="rival"
    legend={t('ranking.rival')}
    options={factions.filter(({ value }) => value !== wish.side)}
    value={wish.rival}
    onchange={(rival) => (wish.rival = rival)}
    picture={crest}
  />
  <Choice
    name="neutrals"
    legend={t('ranking.neutrals')}
    options={gallery.boxes
      .filter((box) => box.has_neutrals)
      .map(({ id, name }) => ({ value: id, name }))}
    value={wish.neutrals}
    onchange={(neutrals) => (wish.neutrals = neutrals)}
  />
</div>

<p class="muted">{t('ranking.legend')}</p>

<table>
  <thead>
    <tr>
      <th scope="col">{t('ranking.card')}</th>
      {#each stages as { first, last }, stage (first)}
        <th scope="col" aria-sort={wish.stage === stage ? 'descending' : undefined}>
          <button data-stage={stage} onclick={() => (wish.stage = stage)}>
            {t(`ranking.stage.${stage}`)}
            <small>
              {last ? t('ranking.turns', { first, last }) : t('ranking.turns_on', { first })}
            </small>
          </button>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { id, gains, bought } (id)}
      {const card = $derived(cardOf(id))}
      <tr>
        <th scope="row">
          <button data-ranked={id} onclick={() => (inspector.opened = { id })}>
            {card.name}
            <small>{t('ranking.cost', { cost: card.cost })} · {factionName(card.faction)}</small>
          </button>
        </th>
        {#each gains as gain, stage (stage)}
          {const share = $derived(bought[stage] ?? null)}
          <td style:--share="{(100 * Math.max(gain ?? 0, 0)) / most}%">
            <b>{gain === null ? '–' : signed.format(gain)}</b>
            <small>{share === null ? '–' : percent.format(share / 100)}</small>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<p class="muted">{t('ranking.method', { games: surveyedGames.toLocaleString(spoken()) })}</p>

<style>
  .wishes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 1.4rem;
    padding: 0.8rem;
  }
  p,
  table {
    max-width: 46rem;
    margin: 0.7rem auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--panel-solid);
  }
  thead th:first-child {
    width: 37%;
    padding-left: 0.3rem;
    text-align: left;
  }
  [aria-sort] {
    color: var(--gold);
    box-shadow: inset 0 -0.2rem var(--gold);
  }
  tbody tr {
    border-bottom: 1px solid var(--line);
  }
  button {
    width: 100%;
    min-height: max(2.6rem, var(--target));
    padding: 0.15rem 0;
    line-height: 1.15;
  }
  tbody button {
    padding-left: 0.3rem;
    font-weight: 500;
    text-align: left;
  }
  td {
    background: linear-gradient(to right, var(--gold) var(--share), transparent 0) 0.3rem
      calc(100% - 0.15rem) / calc(100% - 0.6rem) 0.2rem no-repeat;
    line-height: 1.1;
    text-align: center;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.78rem;
    font-weight: 400;
  }
</style>
