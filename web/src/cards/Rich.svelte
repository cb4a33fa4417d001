<!-- @component Text from the server, with its symbols drawn. With `links`, card names show the card. -->
<script lang="ts">
  import type { RichText } from '../api/types';
  import { t } from '../app/strings.svelte';
  import Icon, { isSymbol } from '../art/Icon.svelte';
  import { cardOf } from './catalogue.svelte';
  import { inspector } from './inspector.svelte';
  import { tokenize } from './tokens';

  let { text, links = false }: { text: RichText; links?: boolean } = $props();
</script>

{#each tokenize(text) as { type, value }, index (index)}
  {#if type === 'card' && links}
    <button
      class={cardOf(value).faction}
      tabindex="-1"
      onpointerenter={() => (inspector.near = { id: value })}
      onclick={() => (inspector.opened = { id: value })}
    >
      {cardOf(value).name}
    </button>
  {:else if type === 'card'}
    <b>{cardOf(value).name}</b>
  {:else if type === 'icon' && isSymbol(value)}
    &NoBreak;<Icon name={value} label={t(`symbol.${value}`)} />
  {:else}
    {value.replace(/(\d) $/, '$1\u202f')}
  {/if}
{/each}

<style>
  button {
    color: var(--tint);
    font-weight: 700;
    text-align: inherit;
  }
  button:hover {
    text-decoration: underline;
  }
</style>
