<!-- @component A card's own picture. A custom card takes that of its first known trait, or its kind. -->
<script lang="ts">
  import outlines from 'virtual:game-icons';
  import type { Card } from '../api/types';
  import { craft } from './craft';
  import emblems from './emblems.json';

  let { card }: { card: Card } = $props();

  const byCard: Record<string, string | undefined> = emblems.cards;
  const byTrait: Record<string, string | undefined> = emblems.traits;
  const drawing = $derived(craft[card.id]);
  const icon = $derived(
    byCard[card.id] ??
      card.traits.map((trait) => byTrait[trait.id]).find(Boolean) ??
      emblems.kinds[card.kind],
  );
</script>

{#if drawing}
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    {#each [1, -1] as side (side)}
      <g transform="rotate({drawing.tilt}) scale({side} 1)">
        <path d={drawing.hull} stroke="currentColor" stroke-width="0.8" />
        <path d={drawing.seams} fill="none" stroke="var(--mid)" stroke-width="1.7" />
      </g>
    {/each}
  </svg>
{:else}
  <svg viewBox="0 0 512 512" aria-hidden="true"><path d={outlines[icon]} /></svg>
{/if}

<style>
  svg {
    display: block;
    overflow: visible;
    width: 100%;
    height: 100%;
    fill: currentColor;
  }
</style>
