<!-- @component Text from the server, with its symbols drawn. With `links`, card names show the card. -->
<script lang="ts">
  import type { RichText } from '../api/types';
  import Icon, { isSymbol } from '../art/Icon.svelte';
  import { cardOf, isKnown } from './catalogue.svelte';
  import { inspector } from './inspector.svelte';
  import { tokenize } from './tokens';
  import { symbolName } from './words';

  let { text, links = false }: { text: RichText; links?: boolean } = $props();
</script>

{#each tokenize(text, isKnown) as { type, value, before, after }, index (index)}
  {#if type === 'card' && links}
    <!-- svelte-ignore a11y_click_events_have_key_events (a button would not wrap, and a keyboard reads cards in their piles) -->
    <b
      class={['link', cardOf(value).faction]}
      role="button"
      tabindex="-1"
      onpointerenter={() => (inspector.near = { id: value })}
      onclick={() => (inspector.opened = { id: value })}
    >
      {cardOf(value).name}
    </b>
  {:else if type === 'card'}
    <b>{cardOf(value).name}</b>
  {:else if type === 'icon' && isSymbol(value)}
    <span>{before}<Icon name={value} label={symbolName(value, before)} />{after}</span>
  {:else}
    {value}
  {/if}
{/each}

<style>
  span {
    white-space: nowrap;
    word-spacing: -0.1em;
  }
  .link {
    color: var(--tint);
    cursor: pointer;
  }
  .link:hover {
    text-decoration: underline;
  }
</style>
