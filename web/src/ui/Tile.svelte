<!-- @component An offer on the home screen: a link with `href`, or else a button. -->
<script lang="ts">
  import Icon, { type IconName } from '../art/Icon.svelte';

  interface Props {
    /** Its `data-button`. */
    name: string;
    icon: IconName;
    title: string;
    help?: string;
    /** Stands out from the others. */
    lit?: boolean;
    href?: string;
    onclick?: () => void;
  }
  let { name, icon, title, help, lit = false, href, onclick }: Props = $props();
</script>

{#snippet face()}
  <span class="badge"><Icon name={icon} /></span>
  <span class="words">
    <b>{title}</b>
    {#if help}<small>{help}</small>{/if}
  </span>
  <Icon name="forward" />
{/snippet}

{#if href}
  <a class={['panel tile', { lit }]} data-button={name} {href}>{@render face()}</a>
{:else}
  <button class={['panel tile', { lit }]} data-button={name} {onclick}>{@render face()}</button>
{/if}

<style>
  .tile {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: 0.5rem 0.7rem;
    color: inherit;
    text-align: left;
    text-decoration: none;
  }
  .tile:hover {
    filter: brightness(1.18);
  }
  .lit {
    border-color: var(--go);
    background: linear-gradient(100deg, #124638, var(--panel-solid) 70%);
    box-shadow: 0 0 1.2rem rgb(92 242 176 / 0.25);
  }
  .badge {
    color: var(--gold);
    font-size: 1.8rem;
    line-height: 1;
  }
  .lit .badge {
    color: var(--go);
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
  :global(.compact) .tile {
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
