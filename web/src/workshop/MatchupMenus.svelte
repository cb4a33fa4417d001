<!-- @component Two factions, in the order in which they start, and a box of neutral cards. -->
<script lang="ts">
  import type { Box, Matchup } from '../api/types';
  import { t } from '../app/strings.svelte';

  let { boxes, matchup = $bindable() }: { boxes: Box[]; matchup: Matchup } = $props();

  const factions = $derived(boxes.flatMap((box) => box.factions));

  /** Taking the other seat's faction swaps the two. */
  function seat(place: number, id: string) {
    const [first, second] = matchup.factions;
    const pair: Matchup['factions'] = place === 0 ? [id, second] : [first, id];
    matchup = { ...matchup, factions: pair[0] === pair[1] ? [second, first] : pair };
  }
</script>

<div>
  {#each [t('workshop.first'), t('workshop.second')] as name, place (place)}
    <label>
      <span class="caption">{name}</span>
      <select
        value={matchup.factions[place]}
        onchange={({ currentTarget }) => seat(place, currentTarget.value)}
      >
        {#each factions as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/each}
  <label>
    <span class="caption">{t('workshop.neutrals')}</span>
    <select
      value={matchup.neutrals}
      onchange={({ currentTarget }) => (matchup = { ...matchup, neutrals: currentTarget.value })}
    >
      {#each boxes.filter((box) => box.has_neutrals) as { id, name } (id)}<option value={id}>
          {name}
        </option>{/each}
    </select>
  </label>
</div>

<style>
  div {
    display: grid;
    gap: 0.6rem;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
  }
  label {
    display: grid;
    gap: 0.3rem;
  }
</style>
