<!-- @component Fetches the workshop when it is first opened, so that the home screen stays light. -->
<script lang="ts">
  import Loading from '../ui/Loading.svelte';
</script>

{#await import('../workshop/Workshop.svelte')}
  <Loading />
{:then { default: Workshop }}
  <Workshop />
{:catch failure}
  <Loading {failure} />
{/await}
