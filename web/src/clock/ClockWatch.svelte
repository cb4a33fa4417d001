<!-- @component Warns a player whose time is short, and asks the service when a clock reads zero. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { summon } from '../app/alerts';
  import { t } from '../app/strings.svelte';
  import type { Game } from '../game/game.svelte';
  import type { Countdown } from './countdown.svelte';
  import { isLow } from './time';

  let { game, countdown }: { game: Game; countdown: Countdown } = $props();

  const running = $derived(countdown.clock.running);
  const left = $derived(running ? countdown.left(running) : Infinity);
  const short = $derived(running === game.table.seat && isLow(countdown.clock, left));
  const lapsed = $derived(left === 0 ? countdown : undefined);

  $effect(() => {
    if (short) untrack(() => summon(t('clock.short'), game.id));
  });

  $effect(() => {
    if (lapsed) untrack(() => game.refresh());
  });
</script>

<!-- The page's own count goes wrong while it sleeps. -->
<svelte:document onvisibilitychange={() => document.hidden || game.refresh()} />

<p class="unseen" role="alert" data-clock-warning>{short ? t('clock.short') : ''}</p>
