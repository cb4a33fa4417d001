<!-- @component Fetches the challenges when they are first opened, so that the home screen stays light. -->
<script lang="ts">
  import Loading from '../ui/Loading.svelte';
</script>

{#await import('../challenges/Challenges.svelte')}
  <Loading />
{:then { default: Challenges }}
  <Challenges />
{:catch failure}
  <Loading {failure} />
{/await}
