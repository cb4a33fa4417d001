<!-- @component What only the static site has to say: of its engine, its storage and its version. -->
<script lang="ts">
  import { route } from '../app/router.svelte';
  import { spoken, t } from '../app/strings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { status, unsaved } from './status.svelte';
  import Unsaved from './Unsaved.svelte';

  let { isOneFile, onshown }: { isOneFile: boolean; onshown: () => void } = $props();

  const atHome = $derived(route().screen === '');
  const failed = $derived(status.engine === 'missing' || status.engine === 'crashed');
  const reload = () => location.reload();

  $effect(() => {
    if (spoken()) setTimeout(() => void document.fonts.ready.then(onshown), 50);
  });
</script>

<svelte:window onbeforeunload={(event) => unsaved.size && event.preventDefault()} />

{#if spoken()}
  {#if status.engine === 'loading'}
    <label class="chip" data-site="loading">
      {t('site.engine.loading')}
      <progress value={status.progress}></progress>
    </label>
  {:else if failed}
    <Dialog name="engine" title={t('site.stopped')}>
      <p>{t(`site.engine.${status.engine}`)}</p>
      <div class="buttons">
        <button class="button primary" onclick={reload}>{t('common.retry')}</button>
      </div>
    </Dialog>
  {:else if atHome && !unsaved.size && (status.update || status.outdated)}
    <p class="chip" role="status" data-site="update">
      {t(status.outdated ? 'site.outdated' : 'site.new_version')}
      {#if status.update}
        <button class="button primary" onclick={status.update}>{t('site.update')}</button>
      {/if}
    </p>
  {/if}
  <Unsaved />
  {#if atHome && !isOneFile}
    <aside class="muted">
      {#if status.offlineReady}<span data-site="offline">{t('site.offline')}</span>{/if}
      <a href="swdb.html" download>{t('site.one_file')}</a>
    </aside>
  {/if}
{/if}

<style>
  .chip {
    position: fixed;
    inset: auto 0 0.5rem;
    z-index: 5;
    display: flex;
    gap: 0.7rem;
    align-items: center;
    width: fit-content;
    max-width: 94vw;
    margin: 0 auto;
    padding: 0.4rem 1rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel-solid);
  }
  label {
    pointer-events: none;
  }
  progress {
    width: 7rem;
    accent-color: var(--gold);
  }
  aside {
    position: relative;
    padding: 0 1rem 1rem;
    font-size: 0.85rem;
    text-align: center;
  }
  a {
    display: inline-block;
    padding-block: 0.9rem;
    color: inherit;
  }
</style>
