<!-- @component Suggests a backup on the home screen, once there is something to lose. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { isBackupDue, remindLater } from './reminder';

  let due = $state(isBackupDue());

  function dismiss() {
    remindLater();
    due = false;
  }
</script>

{#if due}
  <div data-region="reminder">
    <a href="#/backup">{t('reminder.risk')} <b>{t('reminder.save')}</b></a>
    <button class="button quiet" aria-label={t('reminder.later')} onclick={dismiss}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    border-left: 0.2rem solid var(--gold);
  }
  a {
    flex: 1;
    align-content: center;
    min-height: var(--target);
    padding-left: 0.6rem;
    color: var(--muted);
    font-size: 0.92rem;
    line-height: 1.2;
    text-decoration: none;
  }
  b {
    color: var(--force);
    white-space: nowrap;
  }
</style>
