<!-- @component Asks before an undo that takes back another's moves, or news at one screen. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Game } from './game.svelte';
  import Loss from './Loss.svelte';
  import { undoWarning } from './undo.svelte';

  let { game }: { game: Game } = $props();

  const close = () => (undoWarning.loss = undefined);

  function confirm() {
    close();
    void game.send({ kind: 'undo' });
  }

  $effect(() => close);
</script>

{#if undoWarning.loss?.seq === game.table.seq}
  <Dialog name="undo-warning" title={t('undo.warning')} onclose={close}>
    <Loss loss={undoWarning.loss} />
    {#if game.table.mode === 'hotseat'}<p>{t('undo.consent.hotseat')}</p>{/if}
    <div class="buttons">
      <button class="button" onclick={close}>{t('common.cancel')}</button>
      <button class="button danger" onclick={confirm}>
        {t(game.table.mode === 'human' ? 'undo.ask' : 'undo.button')}
      </button>
    </div>
  </Dialog>
{/if}
