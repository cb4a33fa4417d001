<!-- @component One pile of the board, which opens to be filled. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import type { Board } from './board.svelte';
  import Picker from './Picker.svelte';
  import { slotsAt, type Spot } from './spots';
  import Tiles from './Tiles.svelte';

  interface Props {
    board: Board;
    spot: Spot;
    help?: string;
  }
  let { board, spot, help }: Props = $props();

  const title = $derived(t(`board.pile.${spot.pile}`));
  const slots = $derived(slotsAt(board.draft, spot));
  const stacked = $derived(['discard', 'bought', 'exile', 'galaxy_discard'].includes(spot.pile));
  let open = $state(false);
</script>

<div class="pile" data-pile={spot.pile}>
  <button class="head" data-button="add" onclick={() => (open = true)}>
    <span class="caption">{title}{slots.length ? ` · ${slots.length}` : ''}</span>
    <span class="link">{t(slots.length ? 'board.change' : 'board.add')}</span>
  </button>
  {#if slots.length}
    <Tiles {slots} {stacked} onpick={() => (open = true)} />
  {/if}
</div>

{#if open}<Picker {board} {spot} {title} {help} {stacked} onclose={() => (open = false)} />{/if}

<style>
  .head {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: max(2rem, var(--target));
    text-align: left;
  }
  .pile {
    border-top: 1px solid var(--line);
  }
  .pile:has(:global(ul)) {
    padding-bottom: 0.6rem;
  }
  .link {
    flex: none;
    color: var(--force);
  }
</style>
