<!-- @component An effect, a condition, a count or a cost: a line of a menu, its value and its details. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../types';
  import { spelledOut, suits, switched, written } from '../values';
  import Fields from './Fields.svelte';
  import type { Editor } from './form';
  import ValueEditor from './ValueEditor.svelte';

  let { bench, path, places, field, value, onchange, children }: Editor & { children?: Snippet } =
    $props();

  const menu = $derived(bench.vocabulary.menus[field.menu ?? ''] ?? []);
  const table = $derived(spelledOut(value));
  const line = $derived(menu.find(({ key }) => Object.hasOwn(table, key)));
  const offered = $derived(menu.filter((other) => other === line || suits(other, places)));
  const groups = $derived([...new Set(offered.map(({ group }) => group))]);

  const change = (next: Table) => onchange(line ? written(line, next) : next);

  function pick(key: string) {
    const picked = menu.find((other) => other.key === key);
    if (!picked) return;
    const start = picked.start || (bench.optionsOf(picked)[0]?.value ?? null);
    onchange(written(picked, switched(table, line, { ...picked, start })));
  }
</script>

{#snippet lines(group: string | undefined)}
  {#each offered.filter((other) => other.group === group) as { key, name } (key)}
    <option value={key}>{name}</option>
  {/each}
{/snippet}

<div class="line">
  <select
    aria-label={field.name}
    value={line?.key ?? ''}
    onchange={({ currentTarget }) => pick(currentTarget.value)}
  >
    {#if !line}<option value="" disabled></option>{/if}
    {#each groups as group (group)}
      {#if group}<optgroup label={group}>{@render lines(group)}</optgroup>{:else}{@render lines(
          group,
        )}{/if}
    {/each}
  </select>
  {#if line}
    <ValueEditor
      {bench}
      {places}
      field={line}
      path={[...path, line.key]}
      value={table[line.key]}
      onchange={(next) => change({ ...table, [line.key]: next ?? null })}
    />
  {/if}
  {#if children}<span class="tools">{@render children()}</span>{/if}
</div>
<Fields
  {bench}
  {path}
  {places}
  {table}
  fields={line?.fields ?? []}
  skip={line ? [line.key] : []}
  onchange={change}
/>

<style>
  .line {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: start;
    min-width: 0;
  }
  select {
    flex: 1 1 13rem;
    width: 0;
    padding-inline: 0.3rem;
  }
  .tools {
    display: flex;
    margin-left: auto;
  }
  .tools:not(:has(*)) {
    display: none;
  }
</style>
