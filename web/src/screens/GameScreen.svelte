<script lang="ts">
  import { untrack } from 'svelte';
  import { Game } from '../game/game.svelte';
  import LiveTable from '../game/LiveTable.svelte';
  import Loading from '../ui/Loading.svelte';

  let { id }: { id: string } = $props();
</script>

{#await untrack(() => Game.open(id))}
  <Loading />
{:then game}
  <LiveTable {game} />
{:catch failure}
  <Loading {failure} />
{/await}
