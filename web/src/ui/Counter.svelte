<!-- @component A number from which each change floats up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { display } from '../app/settings.svelte';

  let { value }: { value: number } = $props();

  let last = untrack(() => value);
  let change = $state.raw<{ by: number }>();

  $effect(() => {
    if (value !== last && display.motion) change = { by: value - last };
    last = value;
  });
</script>

<span class="counter">
  {value}{#key change}
    {#if change}
      <span class="change" aria-hidden="true" onanimationend={() => (change = undefined)}>
        {change.by > 0 ? '+' : '−'}{Math.abs(change.by)}
      </span>
    {/if}
  {/key}
</span>

<style>
  .counter {
    position: relative;
  }
  .change {
    position: absolute;
    z-index: 5;
    bottom: 20%;
    left: 0;
    animation: float 1s ease-out forwards;
    font-size: 1.2em;
    pointer-events: none;
    text-shadow: 0 0 0.3em #000;
  }
  @keyframes float {
    60% {
      opacity: 1;
    }
    to {
      opacity: 0;
      translate: 0 -1.3em;
    }
  }
</style>
