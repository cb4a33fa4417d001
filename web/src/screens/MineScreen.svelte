<!-- @component Fetches My games when it is first opened, so that the home screen stays light. -->
<script lang="ts">
  import Loading from '../ui/Loading.svelte';
</script>

{#await import('../mine/Mine.svelte')}
  <Loading />
{:then { default: Mine }}
  <Mine />
{:catch failure}
  <Loading {failure} />
{/await}
