<!-- @component The missions in order. Each is open from the start, and the next one stands out. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { Campaign } from '../api/types';
  import { route } from '../app/router.svelte';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import Begin from './Begin.svelte';
  import Brief from './Brief.svelte';
  import type { Standing } from './start';

  let { standing }: { standing: Standing } = $props();

  let opened = $state(route().id);
  const passed = ({ id }: { id: string }) => standing.marks[id]?.won;

  function status(id: string, isNext: boolean): string | undefined {
    const mark = standing.marks[id];
    if (standing.underWay.has(id)) return 'under_way';
    if (mark?.won) return mark.assisted ? 'helped' : 'passed';
    return isNext ? 'next' : undefined;
  }
</script>

{#await api<Campaign>('campaign')}
  <Loading />
{:then { missions }}
  {const next = $derived(missions.find((mission) => !passed(mission)))}
  {const count = $derived(missions.filter(passed).length)}
  {const chosen = $derived(missions.find(({ id }) => id === opened))}
  <header>
    <h1>{t('challenges.missions_passed', { passed: count, all: missions.length })}</h1>
    <progress value={count} max={missions.length} aria-hidden="true"></progress>
    <p class="muted">{t(next ? 'challenges.campaign_help' : 'challenges.campaign_done')}</p>
  </header>
  <ol>
    {#each missions as mission, index (mission.id)}
      {const state = $derived(status(mission.id, mission === next))}
      <li>
        <button
          class={['panel', state]}
          data-mission={mission.id}
          onclick={() => (opened = mission.id)}
        >
          <span class="number">
            {#if passed(mission)}<Icon name="check" />{:else}{index + 1}{/if}
          </span>
          <span class="words">
            <b>{mission.title}</b>
            <small class="muted">
              {t('games.against_bot', { name: mission.opponent_name })}
              {#if state}· <span class="state">{t(`challenges.state.${state}`)}</span>{/if}
            </small>
          </span>
          <Crest faction={mission.seat} />
        </button>
      </li>
    {/each}
  </ol>
  {#if chosen}
    <Dialog
      name="mission"
      title={chosen.title}
      width={display.sideways ? 42 : 32}
      onclose={() => (opened = '')}
    >
      <Brief challenge={chosen} />
      <div class="buttons"><Begin id={chosen.id} {standing} /></div>
    </Dialog>
  {/if}
{:catch failure}
  <Loading {failure} />
{/await}

<style>
  header {
    display: grid;
    gap: 0.4rem;
  }
  h1 {
    font-size: 1.2rem;
  }
  ol {
    display: grid;
    gap: 0.5rem;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  }
  button {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    width: 100%;
    height: 100%;
    padding: 0.55rem 0.7rem;
    font-size: 1.3rem;
    text-align: left;
  }
  button:hover {
    filter: brightness(1.18);
  }
  .next,
  .under_way {
    border-color: var(--go);
    background: linear-gradient(100deg, #124638, var(--panel-solid) 70%);
  }
  .number {
    width: 1.5em;
    color: var(--gold);
    font-family: var(--display);
    font-weight: 700;
    text-align: center;
  }
  .words {
    display: grid;
    flex: 1;
    font-size: 1rem;
    line-height: 1.2;
  }
  b {
    font-family: var(--display);
  }
  .state {
    color: var(--go);
  }
</style>
