<!-- @component Tells a guest that a game has cards of the host's own, and shows them. -->
<script lang="ts">
  import { api } from '../api/client';
  import type { GameSet } from '../api/types';
  import { explain, t } from '../app/strings.svelte';
  import CardGrid from '../cards/CardGrid.svelte';
  import { cardOf } from '../cards/catalogue.svelte';

  let { game }: { game: string } = $props();
</script>

{#await api<GameSet>(`games/${game}/set`) then { name, cards = [], removed = [] }}
  {#if name}
    <details data-region="set" open={cards.length <= 2}>
      <summary>{t('workshop.played_with', { name })}</summary>
      <CardGrid cards={cards.map(cardOf)} />
      {#if removed.length}<p>{t('workshop.removed')}: {removed.join(', ')}</p>{/if}
    </details>
  {/if}
{:catch failure}
  <p role="alert">{explain(failure)}</p>
{/await}

<style>
  details {
    --card-width: 5rem;
  }
  summary {
    align-content: center;
    margin-bottom: 0.5rem;
    color: var(--gold);
    cursor: pointer;
    overflow-wrap: anywhere;
  }
  p {
    margin-top: 0.8rem;
  }
</style>
