<!-- @component In a list of games, the time of the seat that must move. -->
<script lang="ts">
  import type { Clock, Seat } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { Countdown } from './countdown.svelte';
  import { isLow, reading } from './time';

  let { clock, seat }: { clock: Clock; seat: Seat } = $props();

  const countdown = $derived(new Countdown(clock));
  const left = $derived(countdown.left(seat));
</script>

<small class={{ low: isLow(clock, left) }}>
  <Icon name="hourglass" />
  {t('clock.left', { time: reading(left) })}
</small>

<style>
  .low {
    color: #ff9d90;
    font-weight: 700;
  }
</style>
