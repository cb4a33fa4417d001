<!-- @component The passing message, or the sign that an answer is overdue. Clicks pass through it. -->
<script lang="ts">
  import { notice } from '../app/notice.svelte';
  import { spoken, t } from '../app/strings.svelte';

  const stalled = $derived(notice.overdue > 0 && spoken() !== undefined);
  const text = $derived(notice.text || (stalled ? t('error.slow') : ''));
</script>

{#key text}
  {#if text}
    <!-- A popover, so that it also shows above a dialog. -->
    <p role="alert" popover="manual" {@attach (node) => node.showPopover?.()}>
      {#if !notice.text}<span class="spinner"></span>{/if}{text}
    </p>
  {/if}
{/key}

<style>
  p {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    max-width: min(36rem, 94vw);
    margin: 0.5rem auto auto;
    padding: 0.5rem 1rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel-solid);
    box-shadow: 0 0.5rem 2rem #000;
    color: inherit;
    pointer-events: none;
  }
</style>
