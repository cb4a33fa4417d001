<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import BarTitle from '../game/BarTitle.svelte';
  import LiveTable from '../game/LiveTable.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Loading from '../ui/Loading.svelte';
  import Coach from './Coach.svelte';
  import { Tutorial } from './tutorial.svelte';

  const opening = Tutorial.resume();
  let restarting = $state(false);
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
        disabled={tutorial.lesson.seq === 0}
        onclick={() => (restarting = true)}
      >
        <Icon name="restart" />
      </button>
    {/snippet}
    {#if !tutorial.shown.playing}<Coach {tutorial} />{/if}
  </LiveTable>
  {#if restarting}
    <Confirm
      title={t('tutorial.restart')}
      text={t('tutorial.restart_help', {
        number: tutorial.lesson.seq + 1,
        steps: tutorial.lesson.steps,
      })}
      action={t('tutorial.restart_now')}
      onconfirm={() => tutorial.goTo(0)}
      onclose={() => (restarting = false)}
    />
  {/if}
{:catch failure}
  <Loading {failure} />
{/await}
