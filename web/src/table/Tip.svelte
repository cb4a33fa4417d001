<!-- @component Says, beside the card under the pointer, why it cannot act. -->
<script lang="ts">
  import { inspector } from '../cards/inspector.svelte';
  import Rich from '../cards/Rich.svelte';
</script>

{#if inspector.tip && !inspector.opened}
  {const { reasons, anchor } = $derived(inspector.tip)}
  {const below = $derived(anchor.top < anchor.height)}
  <div
    role="tooltip"
    aria-hidden="true"
    class={{ below }}
    style:--x="{anchor.x + anchor.width / 2}px"
    style:top="{below ? anchor.bottom : anchor.top}px"
  >
    {#each reasons as text (text)}<p><Rich {text} /></p>{/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 30;
    left: max(8.5rem, var(--x));
    width: max-content;
    max-width: 16rem;
    padding: 0.35rem 0.65rem;
    border: 1px solid var(--muted);
    border-radius: 0.45rem;
    animation: wait 0.3s step-end;
    background: #0a1122;
    box-shadow: 0 0.3rem 1rem #000;
    font-size: 0.88rem;
    pointer-events: none;
    translate: -50% calc(-100% - 0.5rem);
  }
  .below {
    translate: -50% 1.6rem;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
