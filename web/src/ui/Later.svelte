<!-- @component A screen that is fetched with its words when it is opened, to keep the first load light. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { loadWords } from '../app/strings.svelte';
  import Loading from './Loading.svelte';

  let { screen, words }: { screen: Promise<{ default: Component }>; words: string } = $props();
</script>

{#await Promise.all([screen, loadWords(words)])}
  <Loading />
{:then [{ default: Screen }]}
  <Screen />
{:catch failure}
  <Loading {failure} />
{/await}
