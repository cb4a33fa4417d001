<script lang="ts">
  import { t } from '../app/strings.svelte';
  import GameList from '../screens/GameList.svelte';
  import Page from '../screens/Page.svelte';
</script>

<Page title={t('places.mine')}>
  <div>
    <h1>{t('places.mine')}</h1>
    <GameList whole />
  </div>
</Page>

<style>
  div {
    display: grid;
    gap: 1rem;
    max-width: 40rem;
    margin-inline: auto;
  }
</style>
