<!-- @component The screens of the daily deal, the campaign, the puzzles and people's own challenges. -->
<script lang="ts">
  import { route } from '../app/router.svelte';
  import { t } from '../app/strings.svelte';
  import Puzzles from '../puzzles/Puzzles.svelte';
  import Page from '../screens/Page.svelte';
  import Loading from '../ui/Loading.svelte';
  import Campaign from './Campaign.svelte';
  import Daily from './Daily.svelte';
  import Own from './Own.svelte';
  import { standing } from './start';

  const tabs = new Map([
    ['daily', Daily],
    ['campaign', Campaign],
    ['puzzles', Puzzles],
    ['challenge', Own],
  ]);
  const { screen } = route();
  const Tab = tabs.get(screen) ?? Daily;
</script>

<Page title={t(`challenges.tab.${screen}`)}>
  <div class="challenges">
    <nav aria-label={t('challenges.title')}>
      {#each tabs.keys() as tab (tab)}
        <a class="button" href="#/{tab}" aria-current={tab === screen ? 'page' : undefined}>
          {t(`challenges.tab.${tab}`)}
        </a>
      {/each}
    </nav>
    {#await standing()}
      <Loading />
    {:then standing}
      <Tab {standing} />
    {:catch failure}
      <Loading {failure} />
    {/await}
  </div>
</Page>

<style>
  .challenges {
    display: grid;
    gap: 0.9rem;
    max-width: 50rem;
    margin-inline: auto;
    grid-template-columns: minmax(0, 1fr);
  }
  nav {
    display: flex;
    gap: 0.35rem;
  }
  a {
    flex: auto;
    padding-inline: 0.4rem;
    background: #0b1326;
    text-align: center;
  }
  a[aria-current] {
    border-color: var(--gold);
    background: linear-gradient(#3a3620, #1d1e22);
    box-shadow: inset 0 -0.2rem var(--gold);
  }
</style>
