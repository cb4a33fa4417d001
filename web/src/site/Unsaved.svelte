<!-- @component Says once for each game that it cannot be saved, and offers its record. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { downloadRecord } from '../api/record';
  import { attempt } from '../app/notice.svelte';
  import { t } from '../app/strings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { unsaved } from './status.svelte';

  const told = new SvelteSet<string>();
  const untold = $derived([...unsaved].find(([id]) => !told.has(id)));

  // A game that has been saved again since is news when it fails again.
  $effect(() => {
    for (const id of told) if (!unsaved.has(id)) told.delete(id);
  });
</script>

{#if untold}
  {const [id, obstacle] = $derived(untold)}
  <Dialog name="unsaved" title={t('site.unsaved_title')} onclose={() => told.add(id)}>
    <p>{t(`site.obstacle.${obstacle}`)}</p>
    <p>{t('site.unsaved_help')}</p>
    <div class="buttons">
      <button class="button" data-button="play-on" onclick={() => told.add(id)}>
        {t('site.play_on')}
      </button>
      <button
        class="button primary"
        data-button="download"
        onclick={() => attempt(() => downloadRecord(id))}
      >
        {t('site.download')}
      </button>
    </div>
  </Dialog>
{/if}
