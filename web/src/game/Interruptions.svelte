<!-- @component The questions that stop the table: a hand-over, a request to undo, a deleted game. -->
<script lang="ts">
  import type { UndoLoss } from '../api/types';
  import { explain, t } from '../app/strings.svelte';
  import Dials from '../clock/Dials.svelte';
  import { nameOf } from '../table/names';
  import Dialog from '../ui/Dialog.svelte';
  import type { Game } from './game.svelte';
  import Handover from './Handover.svelte';
  import Loss from './Loss.svelte';
  import UndoWarning from './UndoWarning.svelte';

  let { game }: { game: Game } = $props();

  const table = $derived(game.table);
  const asker = $derived(table.undo.asked_by);
  const seq = $derived(table.seq);
</script>

{#if game.gone}
  <Dialog name="gone" title={t('table.deleted')} width={22}>
    <a class="button primary" href="#/">{t('nav.home')}</a>
  </Dialog>
{:else if game.handover}
  <Handover {game} seat={game.handover} />
{:else if asker && table.seat && asker !== table.seat}
  <Dialog name="undo" title={t('undo.title')}>
    <p>{t('undo.asks', { name: nameOf(table.players, asker) })}</p>
    <Dials countdown={game.countdown} />
    {#key seq}
      {#await game.call<UndoLoss>('undo') then loss}
        <Loss {loss} />
        {#if loss.learnt}<p>{t('undo.learnt')}</p>{/if}
      {:catch failure}
        <p role="alert">{explain(failure)}</p>
      {/await}
    {/key}
    <div class="buttons">
      {#each [false, true] as grant (grant)}
        <button
          class="button"
          data-button={grant ? 'grant' : 'refuse'}
          onclick={() => game.send({ kind: 'answer_undo', grant })}
        >
          {t(grant ? 'undo.grant' : 'undo.refuse')}
        </button>
      {/each}
    </div>
  </Dialog>
{:else}
  <UndoWarning {game} />
{/if}
