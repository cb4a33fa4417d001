<script lang="ts">
  import type { FactionId } from '../api/types';
  import Crest from '../art/Crest.svelte';

  let { faction }: { faction: FactionId } = $props();
</script>

<span class={faction}><Crest {faction} /></span>

<style>
  span {
    display: grid;
    height: 100%;
    border: 1px solid var(--tint);
    border-radius: 0.35rem;
    background:
      repeating-radial-gradient(circle, transparent 0 0.45rem, #fff1 0.45rem 0.52rem),
      radial-gradient(var(--mid), var(--deep) 80%);
    box-shadow: inset 0 0 0 0.14rem var(--deep);
    container-type: size;
    place-items: center;
  }
  span :global(svg) {
    width: 58cqmin;
    height: 58cqmin;
  }
</style>
