<!-- @component Undo, Play all and End turn. Each keeps its place, whatever is going on. -->
<script lang="ts">
  import { display, settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Game } from './game.svelte';
  import { undo } from './undo.svelte';

  let { game }: { game: Game } = $props();

  const table = $derived(game.table);
  const canPlay = $derived(game.canPlayAll);
  const waste = $derived(game.acting ? table.end_warnings : null);

  /** The moment at which the player was warned; the warning goes if the game moves on. */
  let warnedAt = $state<number>();

  function end() {
    warnedAt = undefined;
    game.move('end');
  }
</script>

<button
  class="button"
  data-button="undo"
  aria-keyshortcuts="U"
  disabled={table.undo.state === 'none' || table.undo.asked_by !== null || game.shown.playing}
  title={table.undo.state === 'consent' ? t(`undo.consent.${table.mode}`) : undefined}
  onclick={() => undo(game)}
>
  <Icon name="undo" />
  <span class={{ unseen: display.sideways }}>
    {t(table.undo.state === 'consent' && table.mode === 'human' ? 'undo.ask' : 'undo.button')}
  </span>
</button>
<button
  class={['button', { primary: canPlay }]}
  data-button="play-all"
  aria-keyshortcuts="P"
  disabled={!canPlay}
  onclick={() => game.send({ kind: 'play_all' })}
>
  {t('turn.play_all')}
</button>
<button
  class={['button', { primary: waste?.length === 0 && !canPlay }]}
  data-button="end-turn"
  aria-keyshortcuts="E"
  disabled={!waste}
  onclick={() => (settings.warnings && waste?.length ? (warnedAt = table.seq) : end())}
>
  {t('turn.end')}
</button>

{#if waste && warnedAt === table.seq}
  <Dialog
    name="end-turn"
    title={t('turn.warning')}
    width={display.sideways ? 38 : 28}
    onclose={() => (warnedAt = undefined)}
  >
    <ul>
      {#each waste as text (text)}<li><Rich {text} /></li>{/each}
    </ul>
    <div class="buttons">
      <label class="muted">
        <input
          type="checkbox"
          checked={!settings.warnings}
          onchange={() => (settings.warnings = !settings.warnings)}
        />
        {t('turn.never_warn')}
      </label>
      <button class="button" onclick={() => (warnedAt = undefined)}>{t('turn.go_on')}</button>
      <button class="button primary" onclick={end}>{t('turn.end')}</button>
    </div>
  </Dialog>
{/if}

<style>
  :global(.compact.sideways) [data-button='undo'] {
    flex: 0 0 3.4rem;
  }
  :global(.sideways) label {
    flex-basis: auto;
  }
  label {
    display: flex;
    flex: 1 1 100%;
    padding-left: 0.5rem;
    gap: 0.5rem;
    align-items: center;
  }
  li {
    margin-bottom: 0.4rem;
    padding: 0.4rem 0.7rem;
    border-left: 0.2rem solid var(--gold);
    border-radius: 0.2rem;
    background: #0a1122;
  }
</style>
