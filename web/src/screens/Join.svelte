<!-- @component Where an invitation leads. It is used up only by a click, never by a link preview. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Join, Table } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { redirect, route } from '../app/router.svelte';
  import { settings } from '../app/settings.svelte';
  import { about, other } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import { joinKeyFor, keepTicket, ticketFor, withJoinKey } from '../app/tickets';
  import Crest from '../art/Crest.svelte';
  import { loadCards } from '../cards/catalogue.svelte';
  import { controlHelp } from '../clock/time';
  import Loading from '../ui/Loading.svelte';
  import CustomSet from './CustomSet.svelte';
  import NameField from './NameField.svelte';
  import Page from './Page.svelte';

  const { id, secret } = route();

  async function join(key: string) {
    const body: Join = { invite: secret, name: settings.name.trim(), key };
    const { token } = await api<{ token: string }>(`games/${id}/join`, { body });
    keepTicket({ id, token });
    redirect(`game/${id}`);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void attempt(() => withJoinKey(id, join));
  }
</script>

<Page>
  {#await Promise.all([api<Table>(`games/${id}/table`), loadCards(id)])}
    <Loading />
  {:then [{ players, rules_name, winner, clock, open_seat: seat }]}
    <form class="panel {seat ?? 'neutral'}" onsubmit={submit}>
      <div class="crest"><Crest faction={seat ?? 'neutral'} /></div>
      {#if ticketFor(id)}
        <h1>{t('join.seated')}</h1>
        {#if seat}<p>{t('join.own_link')}</p>{/if}
        <a class="button primary" href="#/game/{id}">{t('join.go')}</a>
      {:else if seat}
        {const host = $derived(players[other(seat)].name)}
        <h1>{host ? t('join.invited_by', { name: host }) : t('join.invited')}</h1>
        <p>{about('side.yours', seat)} · {rules_name}</p>
        <CustomSet game={id} />
        {#if clock}<p>{controlHelp(clock)} <b>{t('clock.starts')}</b></p>{/if}
        <NameField />
        <button class="button primary">{t('join.accept')}</button>
      {:else}
        <h1>{t(winner ? 'join.over' : 'join.used')}</h1>
        {#if joinKeyFor(id)}<button class="button primary">{t('join.recover')}</button>{/if}
        <a class="button primary" href="#/game/{id}">{t('join.watch')}</a>
      {/if}
    </form>
  {:catch failure}
    <Loading {failure} />
  {/await}
</Page>

<style>
  form {
    display: grid;
    gap: 1rem;
    max-width: 26rem;
    margin: 6vh auto;
    padding: 1.5rem;
    text-align: center;
  }
  h1 {
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
  .crest {
    background: radial-gradient(closest-side, var(--mid), transparent);
    font-size: 5.5rem;
  }
  .button {
    min-height: 3rem;
    font-size: 1.15rem;
  }
</style>
