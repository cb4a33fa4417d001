<script lang="ts">
  import { canNotify, chime, wakeSound } from '../app/alerts';
  import { announce } from '../app/notice.svelte';
  import { languages, paces, settings, type Language, type Speed } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  function trySound() {
    wakeSound();
    if (settings.sound) chime();
  }

  async function askPermission() {
    if (!settings.notifications) return;
    if (canNotify() && (await Notification.requestPermission()) === 'granted') return;
    settings.notifications = false;
    announce(t('settings.notifications_blocked'));
  }
</script>

<Dialog name="settings" title={t('menu.settings')} {onclose}>
  <Choice
    legend={t('settings.language')}
    options={Object.entries(languages).map(([value, name]) => ({ value: value as Language, name }))}
    value={settings.language}
    onchange={(value) => (settings.language = value)}
  />
  <Choice
    legend={t('settings.speed')}
    options={(Object.keys(paces) as Speed[]).map((value) => ({ value, name: t(`speed.${value}`) }))}
    value={settings.speed}
    onchange={(value) => (settings.speed = value)}
  />
  <label><input type="checkbox" bind:checked={settings.warnings} />{t('settings.warnings')}</label>
  <label>
    <input type="checkbox" bind:checked={settings.sound} onchange={trySound} />
    {t('settings.sound')}
  </label>
  <label>
    <input type="checkbox" bind:checked={settings.notifications} onchange={askPermission} />
    {t('settings.notifications')}
  </label>
</Dialog>

<style>
  label {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
  }
</style>
