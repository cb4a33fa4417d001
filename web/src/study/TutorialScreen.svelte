<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import BarTitle from '../game/BarTitle.svelte';
  import LiveTable from '../game/LiveTable.svelte';
  import Loading from '../ui/Loading.svelte';
  import Coach from './Coach.svelte';
  import { Tutorial } from './tutorial.svelte';

  const opening = Tutorial.resume();
</script>

{#await opening}
  <Loading />
{:then tutorial}
  <LiveTable game={tutorial}>
    {#snippet header()}
      <BarTitle title={t('tutorial.title')}>
        {t('tutorial.step', { number: tutorial.lesson.seq + 1, steps: tutorial.lesson.steps })}
      </BarTitle>
      <button
        class="button quiet"
        data-button="restart"
        aria-label={t('tutorial.restart')}
        title={t('tutorial.restart')}
        onclick={() => tutorial.goTo(0)}
      >
        <Icon name="restart" />
      </button>
    {/snippet}
    {#if !tutorial.shown.playing}<Coach {tutorial} />{/if}
  </LiveTable>
{:catch failure}
  <Loading {failure} />
{/await}
