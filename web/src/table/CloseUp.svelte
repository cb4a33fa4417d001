<!-- @component The card last pointed at, large. Why it cannot act is said under it, clear of the table. -->
<script lang="ts">
  import CardFace from '../cards/CardFace.svelte';
  import { inspector } from '../cards/inspector.svelte';
  import Rich from '../cards/Rich.svelte';
  import { useBoard } from './context';

  const board = useBoard();
  const id = $derived(inspector.near?.id ?? board.view[board.near].base ?? board.view.row[0]);
</script>

<div class="board-close-up" data-region="close-up">
  {#if id}<CardFace {id} state={inspector.stateOf(inspector.near ?? { id })} />{/if}
  {#if inspector.notes.length}
    <div role="tooltip" aria-hidden="true">
      {#each inspector.notes as text (text)}<p><Rich {text} /></p>{/each}
    </div>
  {/if}
</div>

<style>
  .board-close-up {
    position: relative;
  }
  [role='tooltip'] {
    position: absolute;
    z-index: 1;
    top: calc(100% + 0.5rem);
    display: grid;
    gap: 0.3rem;
    width: 100%;
    padding: 0.5rem 0.65rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel-solid);
    box-shadow: 0 0.6rem 1rem #000;
    font-size: 0.95rem;
    line-height: 1.2;
    pointer-events: none;
  }
</style>
