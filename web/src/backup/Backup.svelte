<!-- @component Saves all that this browser holds, and brings it back. `#/backup/KEY` is a recovery link. -->
<script lang="ts">
  import { carrier } from '../api/carrier';
  import { keptForVisit } from '../app/place';
  import { route } from '../app/router.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Page from '../screens/Page.svelte';
  import Outcome from './Outcome.svelte';
  import { followLink } from './recovery';
  import RecoveryLink from './RecoveryLink.svelte';
  import { Work } from './work.svelte';

  const key = route().id;
  const work = keptForVisit('backup', new Work());

  async function open({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    const file = picker.files?.[0];
    if (file) await work.open(file);
    picker.value = '';
  }

  const follow = () =>
    work.run(async () => {
      work.report = await followLink(key);
      // The key leaves the history, and the screen stays as it is.
      history.replaceState(null, '', '#/backup');
    }, t('backup.link'));

  let picker = $state<HTMLInputElement>();
</script>

<Page title={t('backup.title')}>
  <div class="backup">
    <h1>{t('backup.title')}</h1>
    {#if key}
      <section class="panel">
        <h2>{t('backup.link')}</h2>
        {#if !work.report}
          <p>{t('backup.follow_help')}</p>
          <p class="doubt">{t('backup.follow_warning')}</p>
          <button class="button primary" data-button="recover" onclick={follow}>
            {t('backup.follow')}
          </button>
        {/if}
        <Outcome {work} />
      </section>
    {:else}
      <p class="muted">{t(carrier.networked ? 'backup.why_served' : 'backup.why')}</p>
      <section class="panel">
        <h2>{t('backup.file')}</h2>
        <p>{t('backup.file_help')}</p>
        <div class="buttons">
          <button class="button primary" data-button="save-backup" onclick={work.save}>
            <Icon name="discard" />{t('backup.save')}
          </button>
          <button class="button" data-button="open-backup" onclick={() => picker?.click()}>
            <Icon name="upload" />{t('backup.open')}
          </button>
        </div>
        <input bind:this={picker} type="file" accept=".json" hidden onchange={open} />
        <Outcome {work} />
      </section>
      {#if carrier.networked}<section class="panel"><RecoveryLink /></section>{/if}
    {/if}
  </div>
</Page>

<style>
  .backup,
  section {
    display: grid;
    gap: 0.8rem;
    grid-template-columns: minmax(0, 1fr);
  }
  .backup {
    max-width: 36rem;
    margin-inline: auto;
  }
  section {
    padding: 0.9rem;
  }
  h1 {
    font-size: 1.5rem;
  }
  section :global(h2) {
    font-size: 1.1rem;
  }
  .buttons > * {
    flex: 1 1 12rem;
  }
</style>
