<script lang="ts">
  import outlines from 'virtual:game-icons';
  import type { Faction } from '../api/types';
  import emblems from './emblems.json';

  let { faction }: { faction: Faction } = $props();
</script>

<svg class={faction} viewBox="0 0 512 512" aria-hidden="true">
  <path d={outlines[emblems.crests[faction]]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: var(--tint);
    vertical-align: -0.22em;
  }
</style>
