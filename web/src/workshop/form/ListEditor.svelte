<!-- @component Effects in the order in which they are done. -->
<script lang="ts">
  import { t } from '../../app/strings.svelte';
  import Icon from '../../art/Icon.svelte';
  import type { Value } from '../types';
  import { itemsOf } from '../values';
  import type { Editor } from './form';
  import Mistakes from './Mistakes.svelte';
  import Remove from './Remove.svelte';
  import VariantEditor from './VariantEditor.svelte';

  let { bench, path, places, field, value, onchange }: Editor = $props();

  const items = $derived(itemsOf(value));
  const splice = (start: number, count: number, ...added: Value[]) =>
    onchange([...items.slice(0, start), ...added, ...items.slice(start + count)]);
</script>

<ol>
  {#each items as item, index (index)}
    {const name = $derived(t('workshop.effect', { number: index + 1 }))}
    {const here = $derived(Array.isArray(value) ? [...path, index] : path)}
    <li data-effect={index}>
      <VariantEditor
        {bench}
        {places}
        path={here}
        field={{ ...field, name }}
        value={item}
        onchange={(next) => splice(index, 1, next ?? item)}
      >
        {#if index > 0}
          <button
            class="button quiet earlier"
            aria-label={t('workshop.earlier')}
            title={t('workshop.earlier')}
            onclick={() => splice(index - 1, 2, ...items.slice(index - 1, index + 1).reverse())}
          >
            <Icon name="back" />
          </button>
        {/if}
        {#if items.length > 1}<Remove {name} onclick={() => splice(index, 1)} />{/if}
      </VariantEditor>
      <Mistakes {bench} path={here} />
    </li>
  {/each}
</ol>
{#if items.length < (field.most ?? 0)}
  <button
    class="button quiet more"
    data-button="add-effect"
    onclick={() => splice(items.length, 0, field.item ?? null)}
  >
    {t('workshop.add_effect')}
  </button>
{/if}

<style>
  ol,
  li {
    display: grid;
    flex: 1 1 100%;
    gap: 0.4rem;
    min-width: 0;
    grid-template-columns: minmax(0, 1fr);
  }
  li {
    padding: 0.35rem 0.2rem 0.35rem 0.45rem;
    border-left: 0.15rem solid var(--muted);
    border-radius: 0.3rem;
    background: rgb(140 175 235 / 0.07);
  }
  .earlier {
    rotate: 90deg;
  }
  .more {
    color: var(--force);
    justify-self: start;
  }
</style>
