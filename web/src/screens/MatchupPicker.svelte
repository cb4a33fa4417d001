<!-- @component Picks both factions of a new game and, folded away, its neutral cards and who starts. -->
<script lang="ts">
  import type { Setup } from '../api/types';
  import { keptForAddress } from '../app/place';
  import { settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Icon from '../art/Icon.svelte';
  import Choice from '../ui/Choice.svelte';
  import { draw, factionsOf, poolsOf, settle } from './matchups';

  /** With `shared`, two people sit at this screen, so neither side is "yours". */
  let { setup, shared }: { setup: Setup; shared: boolean } = $props();

  const factions = $derived(factionsOf(setup));
  const wishes = $derived(settle(setup, settings));
  const who = $derived(shared ? 'shared' : 'alone');
  const doubts = $derived(
    factions.flatMap(({ id, box }) =>
      box?.doubt && (id === wishes.side || (id === wishes.rival && wishes.side !== 'random'))
        ? [`${box.name}: ${box.doubt}`]
        : [],
    ),
  );
  const summary = $derived.by(() => {
    if ([wishes.side, wishes.rival].includes('random')) return t('matchup.more');
    const { factions: order, neutrals } = draw(setup, wishes).matchup;
    return t('matchup.summary', {
      box: setup.boxes.find(({ id }) => id === neutrals)?.name ?? '',
      first: factions.find(({ id }) => id === order[0])?.name ?? '',
    });
  });
  const unfolded = $state({ open: false });
  const more = keptForAddress('matchup', unfolded);

  const options = (randomHelp: string, taken?: string) => [
    ...factions
      .filter(({ id }) => id !== taken)
      .map(({ id, name, style }) => ({ value: id, name, help: style })),
    { value: 'random', name: t('home.random'), help: randomHelp },
  ];
</script>

{#snippet emblem(value: string)}
  {#if value === 'random'}<Icon name="dice" />{:else}<Crest faction={value} />{/if}
{/snippet}

<Choice
  name="side"
  legend={t(`matchup.side.${who}`)}
  tiles={factions.length > 2}
  options={options(t('matchup.random_side'))}
  value={wishes.side}
  onchange={(id) => (settings.side = id)}
  picture={emblem}
/>
{#if setup.boxes.length}
  {#if wishes.side === 'random'}
    <Choice
      name="pool"
      legend={t('matchup.pool')}
      options={[
        ...poolsOf(setup).map(({ id, name }) => ({ value: id, name })),
        { value: 'all', name: t('matchup.every_box') },
      ]}
      value={wishes.pool}
      onchange={(id) => (settings.pool = id)}
    />
  {:else}
    <Choice
      name="rival"
      legend={t(`matchup.rival.${who}`)}
      options={options(t('matchup.random_rival'), wishes.side)}
      value={wishes.rival}
      onchange={(id) => (settings.rival = id)}
      picture={emblem}
    />
  {/if}
  {#each doubts as doubt (doubt)}<p class="doubt">{doubt}</p>{/each}
  <details data-more="matchup" bind:open={more.open}>
    <summary>{summary}</summary>
    <div>
      <Choice
        name="neutrals"
        legend={t('matchup.neutrals')}
        options={[
          { value: '', name: t('matchup.usual'), help: t('matchup.usual_neutrals') },
          ...setup.boxes
            .filter((box) => box.has_neutrals)
            .map(({ id, name }) => ({ value: id, name })),
        ]}
        value={wishes.neutrals}
        onchange={(id) => (settings.neutrals = id)}
      />
      {#if wishes.side !== 'random'}
        <Choice
          name="starter"
          legend={t('matchup.starter')}
          options={(['', 'side', 'rival'] as const).map((value) => ({
            value,
            name: t(value ? `matchup.${value}.${who}` : 'matchup.usual'),
            help: t('matchup.starter_help'),
          }))}
          value={wishes.starter}
          onchange={(value) => (settings.starter = value)}
        />
      {/if}
    </div>
  </details>
{/if}

<style>
  summary {
    align-content: center;
    color: var(--force);
    cursor: pointer;
  }
  div {
    display: grid;
    gap: 0.9rem;
    margin-top: 0.8rem;
  }
</style>
