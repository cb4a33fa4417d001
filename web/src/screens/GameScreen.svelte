<script lang="ts">
  import { route } from '../app/router.svelte';
  import { Game } from '../game/game.svelte';
  import LiveTable from '../game/LiveTable.svelte';
  import Loading from '../ui/Loading.svelte';

  const opening = Game.open(route().id);
</script>

{#await opening}
  <Loading />
{:then game}
  <LiveTable {game} />
{:catch failure}
  <Loading {failure} />
{/await}
