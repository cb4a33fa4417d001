<script lang="ts">
  import { api } from '../api/client';
  import type { Setup } from '../api/types';
  import { route } from '../app/router.svelte';
  import Loading from '../ui/Loading.svelte';
  import ReplayTable from './ReplayTable.svelte';
  import { Study } from './study.svelte';

  const opening = Promise.all([Study.open(route().id), api<Setup>('setup')]);
</script>

{#await opening}
  <Loading />
{:then [study, setup]}
  <ReplayTable {study} {setup} />
{:catch failure}
  <Loading {failure} />
{/await}
