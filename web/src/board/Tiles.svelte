<!-- @component A pile as small cards. Copies are stacked, unless their order matters. -->
<script lang="ts">
  import type { Slot } from '../api/types';
  import { t } from '../app/strings.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { cardOf } from '../cards/catalogue.svelte';

  interface Props {
    slots: Slot[];
    stacked: boolean;
    /** A click takes the card out, and does not just open its pile. */
    removes?: boolean;
    onpick: (index: number) => void;
  }
  let { slots, stacked, removes = false, onpick }: Props = $props();

  const verb = $derived(removes ? 'board.remove' : 'board.change_card');
  const tiles = $derived(
    slots
      .map((id, index) => ({
        id,
        index,
        copies: stacked ? slots.filter((s) => s === id).length : 1,
      }))
      .filter(({ id, index }) => !stacked || slots.indexOf(id) === index),
  );
</script>

<ul>
  {#each tiles as { id, index, copies } (index)}
    <li>
      <button class={{ blank: !id }} data-card={id ?? '?'} onclick={() => onpick(index)}>
        <span class="unseen">{t(verb, { card: id ? cardOf(id).name : t('board.unknown') })}</span>
        <span class="face" aria-hidden="true">
          {#if id}<CardFace {id} pocket />{:else}?{/if}
        </span>
      </button>
      {#if copies > 1}<span class="copies">×{copies}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.45rem 0.2rem;
    grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
  }
  :global(.compact) ul {
    grid-template-columns: repeat(auto-fill, minmax(2.9rem, 1fr));
  }
  li {
    position: relative;
    height: 4rem;
  }
  button {
    display: block;
    width: 100%;
    height: 100%;
  }
  .face {
    display: contents;
  }
  .blank {
    border: 1px dashed var(--muted);
    border-radius: 0.35rem;
    color: var(--muted);
    font: 700 1.3rem var(--display);
  }
</style>
