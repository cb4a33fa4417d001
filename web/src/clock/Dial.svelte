<!-- @component One seat's time. It is lit while it runs, and marked near the end. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { about } from '../app/sides.svelte';
  import Crest from '../art/Crest.svelte';
  import type { Countdown } from './countdown.svelte';
  import { isLow, reading } from './time';

  /** `crested` says whose it is, where its place does not. */
  let {
    countdown,
    seat,
    crested = false,
  }: { countdown: Countdown; seat: Seat; crested?: boolean } = $props();

  const left = $derived(countdown.left(seat));
  const low = $derived(isLow(countdown.clock, left));
</script>

<span
  role="timer"
  aria-label={about('clock.of', seat)}
  data-clock={seat}
  data-running={countdown.clock.running === seat}
  data-low={low}
>
  {#if crested}<Crest faction={seat} />{/if}{reading(left)}{#if low}<b aria-hidden="true">!</b>{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 0.2em;
    align-items: center;
    padding: 0.15em 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.35rem;
    background: #060a16;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1;
    text-shadow: none;
    white-space: nowrap;
  }
  [data-running='true'] {
    border-color: var(--gold);
    background: #3a3620;
    color: #fff;
  }
  [data-low='true'] {
    color: #ff9d90;
  }
  [data-low='true'][data-running='true'] {
    border-color: var(--attack);
    animation: throb 1s infinite;
    background: #a3170a;
    color: #fff;
  }
  @keyframes throb {
    50% {
      box-shadow: 0 0 0.7rem 0.1rem var(--attack);
    }
  }
</style>
