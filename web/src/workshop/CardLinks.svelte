<!-- @component Cards of the open set, each leading to its form. -->
<script lang="ts">
  import type { Card } from '../api/types';
  import { t } from '../app/strings.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { describe } from '../cards/words';
  import type { Bench } from './bench.svelte';

  let { bench, cards }: { bench: Bench; cards: Card[] } = $props();
</script>

<ul>
  {#each cards as card (card.id)}
    {const count = $derived(bench.mistakesAt(['cards', card.id], true).length)}
    <li>
      <a href="#/workshop/card/{card.id}" data-card={card.id}>
        <span class="unseen">{describe(card)}</span>
        <CardFace id={card.id} />
      </a>
      {#if count}
        <span class="copies faulty">{t('workshop.mistakes', { count })}</span>
      {:else if card.copies > 1}
        <span class="copies">×{card.copies}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 1rem 0.8rem;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 40vw), 1fr));
  }
  li {
    position: relative;
  }
  a {
    display: block;
    aspect-ratio: 12 / 17.5;
    text-decoration: none;
    transition: scale 0.15s;
  }
  a:hover {
    scale: 1.04;
  }
  .faulty {
    border-color: #ff9d90;
    background: #9c1d13;
  }
</style>
