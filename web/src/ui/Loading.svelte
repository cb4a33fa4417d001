<!-- @component What stands in for a page that has not arrived, or cannot. -->
<script lang="ts">
  import { explain, t } from '../app/strings.svelte';

  let { failure }: { failure?: unknown } = $props();
</script>

<div class="loading">
  {#if failure}
    <p role="alert">{explain(failure)}</p>
    <div class="buttons">
      <button class="button" onclick={() => location.reload()}>{t('common.retry')}</button>
      <a class="button primary" href="#/">{t('nav.home')}</a>
    </div>
  {:else}
    <span class="spinner" role="status" aria-label={t('common.loading')}></span>
  {/if}
</div>

<style>
  .loading {
    display: grid;
    gap: 1rem;
    min-height: 60dvh;
    padding: 1rem;
    font-size: 1.2rem;
    place-content: center;
    text-align: center;
  }
  span {
    font-size: 2.5rem;
  }
</style>
