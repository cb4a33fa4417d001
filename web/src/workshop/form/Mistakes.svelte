<!-- @component What is wrong with the value at a path and, with `within`, with its parts. -->
<script lang="ts">
  import type { Bench } from '../bench.svelte';
  import type { Path } from '../types';

  let { bench, path, within = false }: { bench: Bench; path: Path; within?: boolean } = $props();
</script>

{#each bench.mistakesAt(path, within) as { text }, index (index)}
  <p data-mistake role="alert">{text}</p>
{/each}

<style>
  p {
    flex: 1 1 100%;
    padding: 0.25rem 0.5rem;
    border-left: 0.2rem solid var(--attack);
    border-radius: 0.2rem;
    background: #3d1210;
    color: #ffd9d3;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  p::first-letter {
    text-transform: uppercase;
  }
</style>
