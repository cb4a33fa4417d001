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
    <span role="status" aria-label={t('common.loading')}></span>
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
    width: 3rem;
    height: 3rem;
    border: 0.2rem solid var(--line);
    border-top-color: var(--gold);
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
