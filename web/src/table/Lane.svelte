<!-- @component Cards side by side. Past `across` they take a second row; on a phone they scroll. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { display } from '../app/settings.svelte';

  interface Props {
    /** Its `data-region` and grid area. */
    region: string;
    label: string;
    count: number;
    across: number;
    children: Snippet;
  }
  let { region, label, count, across, children }: Props = $props();

  const rows = $derived(count > across && !display.compact ? 2 : 1);
</script>

<section
  data-region={region}
  aria-label={label}
  class={{ doubled: rows > 1, long: count > 5 }}
  style:grid-area={region}
  style:--columns={Math.max(1, Math.ceil(count / rows))}
>
  {@render children()}
</section>

<style>
  section {
    --card-prices: none;
    position: relative;
    display: grid;
    gap: 0.9rem 0.45rem;
    justify-content: safe center;
    min-width: 0;
    min-height: 0;
    grid-auto-rows: minmax(0, 12rem);
    grid-template-columns: repeat(var(--columns), minmax(0, 8.6rem));
    align-content: center;
  }
  .doubled {
    --tuck: 0.75rem;
  }
  :global(.compact) section {
    overflow: auto hidden;
    gap: 0.4rem;
    margin-inline: -0.35rem;
    padding: 0.4rem 0.35rem;
    grid-auto-rows: minmax(0, 7.5rem);
    grid-template-columns: repeat(var(--columns), minmax(var(--least, 0), 5.4rem));
  }
  /* Wide enough that one card is cut by the edge, which shows that there are more. */
  .long {
    --least: 4.4rem;
  }
</style>
