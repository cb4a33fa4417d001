<!-- @component How a backup or a restore is going, and how it went. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import type { Work } from './work.svelte';

  let { work }: { work: Work } = $props();

  const { saved, report, failure } = $derived(work);
  const reveal = (element: Element) => element.scrollIntoView({ block: 'nearest' });
</script>

<div role="status" data-region="outcome">
  {#if work.busy}
    <progress value={work.share} aria-label={t('common.loading')}></progress>
  {:else if failure}
    <p class="failure" {@attach reveal}>{failure}</p>
  {:else if saved}
    <ul {@attach reveal}>
      <li><b>{t('backup.saved', { name: saved.name, count: saved.games })}</b></li>
      {#if saved.seats}<li>{t('backup.seats', { count: saved.seats })}</li>{/if}
      {#if saved.damaged}
        <li class="failure">{t('backup.damaged', { count: saved.damaged })}</li>
      {/if}
    </ul>
  {:else if report}
    <ul {@attach reveal}>
      <li class={{ failure: !report.stored }}>
        <b>{t(report.stored ? 'backup.restored' : 'backup.not_stored')}</b>
      </li>
      {#each Object.entries(report.games) as [outcome, count] (outcome)}
        <li data-outcome={outcome}>
          {t(`backup.games.${outcome}`, { count, server: report.server ?? '' })}
        </li>
      {/each}
      {#if report.sets}<li>{t('backup.sets', { count: report.sets })}</li>{/if}
      {#each report.refusals as refusal, index (index)}
        <li class="failure">{t('backup.refused', { refusal })}</li>
      {/each}
      <li><a class="button" href="#/mine">{t('places.mine')}</a></li>
    </ul>
  {/if}
</div>

<style>
  div:empty {
    position: absolute;
  }
  ul {
    display: grid;
    gap: 0.4rem;
  }
  li,
  p {
    overflow-wrap: anywhere;
  }
  .failure {
    padding-left: 0.5rem;
    border-left: 0.2rem solid var(--attack);
  }
</style>
