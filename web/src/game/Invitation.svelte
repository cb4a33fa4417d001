<!-- @component The link to the open seat. A device that has none, or a used one, asks for another. -->
<script lang="ts">
  import type { Invitation } from '../api/types';
  import { explain, t } from '../app/strings.svelte';
  import { controlHelp } from '../clock/time';
  import type { Game } from './game.svelte';
  import ShareLink from './ShareLink.svelte';

  let { game }: { game: Game } = $props();

  const used = $derived(Object.values(game.table.players).every(({ joined }) => joined));

  async function fetchInvitation(used: boolean): Promise<Invitation> {
    const invite = game.ticket?.invite;
    return invite && !used ? { invite } : game.call('invite', { method: 'POST' });
  }
</script>

<p>{t(used ? 'share.help.invite_again' : 'share.help.invite')}</p>
{#if game.table.clock && !used}
  <p>{controlHelp(game.table.clock)} <b>{t('clock.starts')}</b></p>
{/if}
{#await fetchInvitation(used) then { invite }}
  <ShareLink path="join/{game.id}/{invite}" />
{:catch failure}
  <p role="alert">{explain(failure)}</p>
{/await}
