<!-- @component Makes, shows and cancels this browser's recovery link. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import ShareLink from '../game/ShareLink.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { cancelLinks, makeLink, recoveryKeys, updateLinks } from './recovery';
  import { Work } from './work.svelte';

  const work = new Work();
  let key = $state(recoveryKeys()[0]);
  let shown = $state(false);
  let cancelling = $state(false);

  async function run(job: () => Promise<void>) {
    await work.run(job, t('backup.link'));
    key = recoveryKeys()[0];
  }
  void run(() => updateLinks(true));

  async function show() {
    if (!key) await run(makeLink);
    shown = !!key;
  }
</script>

<h2>{t('backup.link')}</h2>
<p>{t('backup.link_help')}</p>
<p role="status" data-region="link">
  {#if work.failure}
    {work.failure}
  {:else if key && !work.busy}
    <Icon name="check" /> {t('backup.link_current')}
  {/if}
</p>
{#if key && shown}
  <ShareLink path="backup/{key}" />
  <p class="doubt">{t('backup.link_private')}</p>
{/if}
<div class="buttons">
  <button class="button" data-button="link" onclick={() => (shown ? (shown = false) : show())}>
    <Icon name="link" />{t(key ? (shown ? 'home.fold' : 'backup.show') : 'backup.make')}
  </button>
  {#if key}
    <button class="button" data-button="cancel-link" onclick={() => (cancelling = true)}>
      {t('backup.cancel')}
    </button>
  {/if}
</div>

{#if cancelling}
  <Confirm
    title={t('backup.cancel')}
    text={t('backup.cancel_help')}
    action={t('backup.cancel')}
    onconfirm={() => {
      shown = false;
      void run(cancelLinks);
    }}
    onclose={() => (cancelling = false)}
  />
{/if}

<style>
  [role='status']:empty {
    position: absolute;
  }
  .buttons > * {
    flex: 1 1 12rem;
  }
</style>
