<!-- @component The numbers of a line's steps, on the card that they act on. -->
<script lang="ts">
  import type { Mark } from './marks';
  import { track } from './pointing.svelte';

  let { mark }: { mark: Mark } = $props();

  const found = track(() => [mark.selector]);
</script>

{#each found.boxes as { left, right, top, bottom }, index (index)}
  <b
    data-mark={mark.steps.join()}
    aria-hidden="true"
    style:left="{(left + right) / 2}px"
    style:top="{top + (bottom - top) * 0.4}px"
  >
    {mark.steps.join('·')}
  </b>
{/each}

<style>
  b {
    position: fixed;
    z-index: 21;
    padding: 0.15em 0.45em 0.05em;
    border: 2px solid #000;
    border-radius: 1em;
    background: var(--gold);
    color: #000;
    font: 700 1rem var(--display);
    pointer-events: none;
    translate: -50% -50%;
  }
</style>
