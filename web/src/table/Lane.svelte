<!-- @component Cards side by side. Past `across` they take a second row; on a phone they scroll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { markOverflow } from '../ui/overflow';

  interface Props {
    /** Its `data-region`. */
    region: string;
    label: string;
    count: number;
    across: number;
    children: Snippet;
  }
  let { region, label, count, across, children }: Props = $props();

  const rows = $derived(count > across ? 2 : 1);
</script>

<section
  class={['board-line', { doubled: rows > 1 }]}
  data-region={region}
  aria-label={label}
  style:--columns={Math.max(1, Math.ceil(count / rows))}
  {@attach markOverflow}
>
  {@render children()}
</section>

<style>
  section {
    --card-prices: none;
    position: relative;
    display: grid;
    gap: 0.9rem 0.45rem;
    min-width: 0;
    min-height: 0;
    grid-auto-rows: minmax(0, 12rem);
    grid-template-columns: repeat(var(--columns), minmax(0, 8.6rem));
    place-content: center safe center;
  }
  .doubled {
    --tuck: 0.75rem;
  }
  :global(.compact) section {
    align-items: center;
  }
  /* A card with something to read takes width from those without. */
  :global(.compact) section > :global(*) {
    flex: 1 1 0;
    min-width: max(var(--target), 3.1rem);
    max-width: 5.6rem;
    max-height: 7.8rem;
  }
  :global(.compact) section > :global(.wordy) {
    flex-grow: 1.6;
    max-width: 7.2rem;
  }
  :global(.compact .board) section.doubled {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(max(var(--target), 3.1rem), 7.2rem));
  }
  :global(.compact) section.doubled > :global(*) {
    max-width: none;
  }
</style>
