<!-- @component Cards laid out to be read, each opening large on a click. -->
<script lang="ts">
  import type { CardId } from '../api/types';
  import { t } from '../app/strings.svelte';
  import CardFace from './CardFace.svelte';
  import { cardOf } from './catalogue.svelte';
  import { inspector } from './inspector.svelte';
  import { describe } from './words';

  interface Props {
    cards: { id: CardId; copies: number }[];
    /** Marks the cards that are in doubt. */
    doubts?: boolean;
  }
  let { cards, doubts = false }: Props = $props();
</script>

<ul data-scrolls>
  {#each cards as { id, copies }, index (index)}
    <li>
      <button data-card={id} onclick={() => (inspector.opened = { id })}>
        <span class="unseen">{describe(cardOf(id))}</span>
        <CardFace {id} />
      </button>
      <p>
        {#if doubts && cardOf(id).doubt}<span class="doubted">{t('boxes.in_doubt')}</span>{/if}
        {#if copies > 1}<span>×{copies}</span>{/if}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.6rem 0.8rem;
    grid-template-columns: repeat(auto-fill, minmax(var(--card-width, 8.6rem), 1fr));
  }
  button {
    display: block;
    width: 100%;
    aspect-ratio: 12 / 17.5;
    content-visibility: auto;
    transition: scale 0.15s;
  }
  /* Below the card, since any part of its face may hold text or a figure. */
  p {
    display: flex;
    gap: 0.8rem;
    justify-content: center;
    min-height: 0.4rem;
    font-size: 0.85rem;
    font-weight: 700;
  }
  .doubted {
    color: var(--gold);
  }
  button:hover {
    scale: 1.04;
  }
</style>
