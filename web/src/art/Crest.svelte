<!-- @component A faction's emblem, the size of a letter. -->
<script lang="ts">
  import { lookOf } from './factions';

  let { faction }: { faction: string } = $props();

  const look = $derived(lookOf(faction));
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <path d={look.emblem} fill={look.tint} fill-rule="evenodd" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.22em;
  }
</style>
