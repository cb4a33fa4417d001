<!-- @component My games: the games themselves, and what they add up to. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Setup } from '../api/types';
  import { complain } from '../app/notice.svelte';
  import { explain, t } from '../app/strings.svelte';
  import GameList from '../screens/GameList.svelte';
  import Page from '../screens/Page.svelte';
  import Errors from './Errors.svelte';
  import Overrated from './Overrated.svelte';
  import Rating from './Rating.svelte';
  import { OwnRecord } from './record.svelte';
  import Tallies from './Tallies.svelte';

  const record = new OwnRecord();
  const loading = Promise.all([api<Setup>('setup'), record.load()]);

  $effect(() => {
    const stay = new AbortController();
    loading.then(
      () => record.review(stay.signal).catch(complain),
      () => undefined,
    );
    return () => stay.abort();
  });
</script>

<Page title={t('places.mine')}>
  <div class="mine">
    <h1>{t('places.mine')}</h1>
    {#await loading}
      <span class="spinner" role="status" aria-label={t('common.loading')}></span>
    {:then [setup]}
      {#if record.career}
        <div class="column">
          <section class="panel"><Rating {setup} rating={record.career.rating} /></section>
          <GameList whole />
        </div>
        <div class="column">
          <section class="panel"><Tallies {setup} career={record.career} /></section>
          <section class="panel">
            <Errors errors={record.career.errors} pending={record.pending} />
          </section>
          {#if record.career.errors.games.length}
            <section class="panel"><Overrated overrated={record.career.overrated} /></section>
          {/if}
        </div>
      {/if}
    {:catch failure}
      <p role="alert">{explain(failure)}</p>
      <GameList whole />
    {/await}
  </div>
</Page>

<style>
  .mine {
    display: grid;
    gap: 0.8rem 1.2rem;
    align-items: start;
    max-width: 66rem;
    margin-inline: auto;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr));
  }
  h1 {
    font-size: 1.5rem;
    grid-column: 1 / -1;
  }
  .column,
  section {
    display: grid;
    gap: 0.8rem;
    grid-template-columns: minmax(0, 1fr);
  }
  section {
    gap: 0.6rem;
    padding: 0.8rem;
  }
  section :global(p.muted) {
    font-size: 0.9rem;
  }
  section :global(table) {
    border-collapse: collapse;
    text-align: right;
  }
  section :global(tbody tr) {
    border-top: 1px solid var(--line);
  }
  section :global(:is(th, td)) {
    padding: 0.3rem;
  }
  section :global(thead) {
    color: var(--muted);
    font-size: 0.85rem;
  }
  section :global(th) {
    font-weight: 500;
  }
  section :global(th:first-child) {
    text-align: left;
  }
</style>
