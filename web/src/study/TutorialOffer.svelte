<!-- @component The home screen's way into the tutorial. It stands out until that is finished. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { progress } from './tutorial.svelte';

  const { step, finished } = progress();
  const offer = step ? 'resume' : finished ? 'again' : 'start';
</script>

<a class={['panel', offer]} href="#/tutorial" data-button="tutorial">
  <span class="badge"><Icon name="learn" /></span>
  <span class="words">
    <b>{t(`tutorial.offer.${offer}`)}</b>
    {#if offer !== 'again'}<small>{t('tutorial.offer_help')}</small>{/if}
  </span>
  <Icon name="forward" />
</a>

<style>
  a {
    position: relative;
    display: flex;
    gap: 0.7rem;
    align-items: center;
    max-width: 30rem;
    margin: 0.5rem auto 0;
    padding: 0.5rem 0.7rem;
    background: var(--panel-solid);
    color: inherit;
    text-align: left;
    text-decoration: none;
  }
  a:not(.again) {
    border-color: var(--go);
    background: linear-gradient(100deg, #124638, var(--panel-solid) 70%);
    box-shadow: 0 0 1.2rem rgb(92 242 176 / 0.25);
  }
  a:hover {
    filter: brightness(1.18);
  }
  .badge {
    color: var(--go);
    font-size: 1.8rem;
    line-height: 1;
  }
  .again .badge {
    font-size: 1.1rem;
  }
  .words {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }
  b {
    font: 700 1.05rem var(--display);
  }
  small {
    font-size: 0.9rem;
  }
  :global(.compact) a {
    gap: 0.45rem;
    padding-inline: 0.5rem 0.3rem;
  }
  :global(.compact) b {
    font-size: 0.95rem;
  }
  :global(.compact) small {
    font-size: 0.85rem;
  }
</style>
