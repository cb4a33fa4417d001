<!-- @component The quiet links of the home screen. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import { progress } from '../study/tutorial.svelte';
  import { places } from './places';

  // Until it is finished, the tutorial has an offer of its own.
  const shown: typeof places = progress().finished
    ? [...places, ['tutorial', 'learn', 'places.tutorial']]
    : places;
</script>

<nav aria-label={t('places.title')}>
  {#each shown as [path, icon, key] (path)}
    <a href="#/{path}" data-place={path}><Icon name={icon} />{t(key)}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  a {
    display: grid;
    flex: 0 0 calc(100% / 3);
    gap: 0.15rem;
    min-height: var(--target);
    padding: 0.5rem 0.2rem;
    border-radius: var(--radius);
    color: var(--muted);
    line-height: 1.1;
    place-content: start center;
    place-items: center;
    text-align: center;
    text-decoration: none;
  }
  a:hover {
    background: var(--line);
    color: var(--ink);
  }
  a :global(svg) {
    font-size: 1.25rem;
  }
</style>
