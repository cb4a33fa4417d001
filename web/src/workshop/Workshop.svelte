<!-- @component The screens under `#/workshop`: the set, `card/ID`, `print`, and `correct/ID`, which leads to a built-in card. -->
<script lang="ts">
  import { complain } from '../app/notice.svelte';
  import { redirect, route } from '../app/router.svelte';
  import { t } from '../app/strings.svelte';
  import Page from '../screens/Page.svelte';
  import Loading from '../ui/Loading.svelte';
  import { openBench } from './bench.svelte';
  import CardEditor from './CardEditor.svelte';
  import PrintSheets from './PrintSheets.svelte';
  import SetView from './SetView.svelte';

  const { id: part, secret: card } = route();

  async function load() {
    const bench = await openBench();
    if (part === 'correct') {
      await bench.reach(card);
      redirect(`workshop/card/${card}`);
    } else {
      // The shelf must stay within reach even of a set that cannot be read.
      await bench.refresh().catch(complain);
    }
    return bench;
  }
</script>

{#await load()}
  <Loading />
{:then bench}
  {#if part === 'print'}
    <PrintSheets {bench} />
  {:else if part !== 'correct'}
    <Page title={t('workshop.title')}>
      {#if !bench.kept}<p class="panel" role="alert">{t('workshop.not_kept')}</p>{/if}
      {#if part === 'card'}<CardEditor {bench} id={card} />{:else}<SetView {bench} />{/if}
    </Page>
  {/if}
{:catch failure}
  <Loading {failure} />
{/await}

<style>
  p {
    margin-bottom: 0.8rem;
    padding: 0.6rem 0.8rem;
    border-color: var(--attack);
  }
</style>
