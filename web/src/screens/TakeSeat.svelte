<!-- @component Where a private link leads: this browser takes the seat, unless it has the other. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Summaries } from '../api/types';
  import { redirect, route } from '../app/router.svelte';
  import { t } from '../app/strings.svelte';
  import { keepTicket, ticketFor } from '../app/tickets';
  import Loading from '../ui/Loading.svelte';
  import Page from './Page.svelte';

  const { id, secret } = route();

  /** False if this browser keeps the seat that it has. */
  async function take(): Promise<boolean> {
    const own = ticketFor(id);
    if (own?.token !== secret) {
      const body = { games: own ? [{ id, token: own.token }] : [] };
      if (own && (await api<Summaries>('summaries', { body })).games.length) return false;
      await api(`games/${id}/devices`, { method: 'POST', token: secret });
      keepTicket({ id, token: secret });
    }
    redirect(`game/${id}`);
    return true;
  }
</script>

{#await take()}
  <Loading />
{:then taken}
  {#if !taken}
    <Page>
      <div class="panel">
        <h1>{t('join.seated')}</h1>
        <p>{t('join.others_link')}</p>
        <a class="button primary" href="#/game/{id}">{t('join.go')}</a>
      </div>
    </Page>
  {/if}
{:catch failure}
  <Loading {failure} />
{/await}

<style>
  div {
    display: grid;
    gap: 1rem;
    max-width: 26rem;
    margin: 6vh auto;
    padding: 1.5rem;
    text-align: center;
  }
  h1 {
    font-size: 1.5rem;
  }
  .button {
    min-height: 3rem;
  }
</style>
