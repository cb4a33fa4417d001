<script lang="ts">
  import { api } from '../api/client';
  import type { Setup } from '../api/types';
  import { keptForAddress } from '../app/place';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { loadCards } from '../cards/catalogue.svelte';
  import Choice from '../ui/Choice.svelte';
  import Loading from '../ui/Loading.svelte';
  import { boxOf, matchupOf } from './matchups';
  import Page from './Page.svelte';
  import RulesPicker from './RulesPicker.svelte';
  import RulesText from './RulesText.svelte';

  const loading = Promise.all([api<Setup>('setup'), loadCards()]);
  const usual = $state({ rules: $state.snapshot(settings.rules), box: '' });
  const shown = keptForAddress('rules', usual);
</script>

<Page title={t('nav.rules')}>
  <h1 class="unseen">{t('nav.rules')}</h1>
  {#await loading}
    <Loading />
  {:then [setup, cards]}
    {const sample = $derived(
      cards.find((card) => card.attack && card.resources && card.force && card.target),
    )}
    {const box = $derived(setup.boxes.find(({ id }) => id === shown.box) ?? boxOf(setup, settings))}
    <div class="columns">
      <div class="aside">
        <div class="panel">
          {#if box}
            <Choice
              name="box"
              legend={t('boxes.box')}
              options={setup.boxes.map(({ id, name }) => ({ value: id, name }))}
              value={box.id}
              onchange={(id) => (shown.box = id)}
            />
          {/if}
          <RulesPicker {setup} bind:rules={shown.rules} />
        </div>
        <div class="panel">
          <h2 class="caption">{t('legend.title')}</h2>
          {#if sample}<div class="sample" aria-hidden="true"><CardFace id={sample.id} /></div>{/if}
          <dl>
            <dt><span class="card-cost">{sample?.cost ?? 1}</span></dt>
            <dd>{t('legend.cost')}</dd>
            {#each ['attack', 'resources', 'force'] as const as name (name)}
              <dt class="symbol"><Icon {name} label={t(`figure.${name}`)} /></dt>
              <dd>{t(`legend.${name}`)}</dd>
            {/each}
            <dt><span class="card-target">{sample?.target ?? 1}</span></dt>
            <dd>{t('legend.target')}</dd>
            <dt><span class="card-hit-points">4</span></dt>
            <dd>{t('legend.hit_points')}</dd>
            <dt class="symbol">◆</dt>
            <dd>{t('legend.unique')}</dd>
          </dl>
        </div>
      </div>
      <article class="panel">
        <RulesText rules={shown.rules} matchup={box && matchupOf(setup, box)} />
      </article>
    </div>
  {:catch failure}
    <Loading {failure} />
  {/await}
</Page>

<style>
  .columns {
    display: grid;
    gap: 1rem;
    align-items: start;
    grid-template-columns: 24rem minmax(0, 1fr);
  }
  :global(.compact) .columns {
    grid-template-columns: minmax(0, 1fr);
  }
  .aside,
  .panel {
    display: grid;
    gap: 0.9rem;
    grid-template-columns: minmax(0, 1fr);
  }
  .panel {
    padding: clamp(0.8rem, 2vw, 1.4rem);
  }
  .sample {
    width: 12rem;
    height: 17.5rem;
    margin-inline: auto;
  }
  dl {
    display: grid;
    gap: 0.5rem 0.7rem;
    align-items: center;
    grid-template-columns: auto 1fr;
  }
  dt {
    font-size: 0.8rem;
    text-align: center;
  }
  .symbol {
    font-size: 1.3rem;
  }
</style>
