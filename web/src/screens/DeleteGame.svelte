<!-- @component Asks before a game is deleted, and offers to leave it to the player's other device. -->
<script module lang="ts">
  export interface Doomed {
    id: string;
    title: string;
    details: string;
    resigns?: boolean;
    shared?: boolean;
  }
</script>

<script lang="ts">
  import { request } from '../api/client';
  import { attempt } from '../app/notice.svelte';
  import { t } from '../app/strings.svelte';
  import { dropTicket, ticketFor } from '../app/tickets';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    game: Doomed;
    ondeleted: (id: string) => void;
    onclose: () => void;
  }
  let { game, ondeleted, onclose }: Props = $props();

  function remove(everywhere: boolean) {
    const { id } = game;
    onclose();
    void attempt(async () => {
      const token = ticketFor(id)?.token;
      if (everywhere) await request(`games/${id}`, { method: 'DELETE', token });
      dropTicket(id);
      ondeleted(id);
    });
  }
</script>

<Dialog name="confirm" title={t('games.delete_title')} width={24} {onclose}>
  <p class="named"><b>{game.title}</b><small class="muted">{game.details}</small></p>
  {#if game.shared}
    <p>{t('games.shared')}</p>
    <button class="button primary" data-button="forget" onclick={() => remove(false)}>
      {t('games.forget')}
    </button>
  {/if}
  <p>{t(game.resigns ? 'games.delete_resigns' : 'games.delete_help')}</p>
  <div class="buttons">
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button danger" onclick={() => remove(true)}>
      {t(game.shared ? 'games.delete_everywhere' : 'games.delete')}
    </button>
  </div>
</Dialog>

<style>
  .named {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
