<!-- @component Fetches the analysis board when it is first opened. -->
<script lang="ts">
  import Loading from '../ui/Loading.svelte';
</script>

{#await import('../board/BoardPage.svelte')}
  <Loading />
{:then { default: BoardPage }}
  <BoardPage />
{:catch failure}
  <Loading {failure} />
{/await}
