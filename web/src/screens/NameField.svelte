<script lang="ts">
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
</script>

<label>
  <span class="caption">{t('home.name')}</span>
  <input bind:value={settings.name} maxlength="24" placeholder={t('home.name_optional')} />
</label>

<style>
  label {
    display: grid;
    gap: 0.35rem;
    text-align: left;
  }
</style>
