<!-- @component Offers or accepts a rematch, and says on which side it will be played. -->
<script lang="ts">
  import type { Rematch } from '../api/types';
  import { attempt } from '../app/notice.svelte';
  import { about, other } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import { sitDown } from '../app/tickets';
  import type { Game } from './game.svelte';

  let { game }: { game: Game } = $props();

  const { mode, seat } = $derived(game.table);

  async function rematch() {
    sitDown(await game.call<Rematch>('rematch', { method: 'POST' }));
  }
</script>

<button class="button primary" data-button="rematch" onclick={() => attempt(rematch)}>
  {t(game.challenged ? 'end.accept_rematch' : 'end.rematch')}
  {#if seat && mode !== 'hotseat'}<small>{about('side.swapped', other(seat))}</small>{/if}
</button>

<style>
  button {
    flex-direction: column;
    gap: 0;
  }
  small {
    font-weight: 500;
  }
</style>
