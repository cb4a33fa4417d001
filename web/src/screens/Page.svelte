<!-- @component What surrounds every screen but the table: the navigation, and the credits. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { route } from '../app/router.svelte';
  import { languages, settings, settingsDialog } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';

  let { title, children }: { title?: string; children: Snippet } = $props();

  const links = { '': 'nav.play', cards: 'nav.cards', rules: 'nav.rules' };
</script>

<svelte:head><title>{title ? `${title} · ` : ''}{t('title.app')}</title></svelte:head>

<div class="page">
  <header>
    <nav>
      {#each Object.entries(links) as [path, key] (path)}
        <a href="#/{path}" aria-current={route().screen === path ? 'page' : undefined}>{t(key)}</a>
      {/each}
    </nav>
    <select bind:value={settings.language} aria-label={t('settings.language')}>
      {#each Object.entries(languages) as [code, name] (code)}
        <option value={code} lang={code}>{name}</option>
      {/each}
    </select>
    <button
      class="button quiet"
      data-button="settings"
      aria-label={t('menu.settings')}
      onclick={() => (settingsDialog.open = true)}
    >
      <Icon name="settings" />
    </button>
  </header>
  <main>{@render children()}</main>
  <footer class="muted">
    <p>{t('credits.game')}</p>
    <p>{t('credits.fonts')}</p>
  </footer>
</div>

<style>
  .page {
    display: grid;
    gap: 1rem;
    max-width: 78rem;
    min-height: 100dvh;
    margin-inline: auto;
    padding: 0.6rem clamp(0.7rem, 3vw, 2rem);
    grid-template: auto 1fr auto / minmax(0, 1fr);
  }
  header {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  nav {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 clamp(0.7rem, 3vw, 2rem);
  }
  nav a {
    padding-block: 0.6rem 0.4rem;
    border-bottom: 0.15rem solid transparent;
    color: var(--muted);
    font: 700 0.95rem var(--display);
    letter-spacing: 0.05em;
    text-decoration: none;
    text-transform: uppercase;
  }
  nav a:hover,
  nav a[aria-current] {
    color: #fff;
  }
  nav a[aria-current] {
    border-color: var(--gold);
  }
  :global(.compact) nav a {
    display: grid;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0;
    font-size: 0.8rem;
    letter-spacing: 0;
    place-items: center;
  }
  select {
    padding: 0.3rem 0.2rem;
  }
  footer {
    font-size: 0.78rem;
    text-align: center;
  }
</style>
