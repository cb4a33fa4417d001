<!-- @component A table's keys, each with its editor, and a menu of those that could be added. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../app/strings.svelte';
  import type { Field, Table } from '../types';
  import { own, suits, withKey } from '../values';
  import Adder from './Adder.svelte';
  import type { Site } from './form';
  import Mistakes from './Mistakes.svelte';
  import Remove from './Remove.svelte';
  import ValueEditor from './ValueEditor.svelte';

  interface Props extends Site {
    fields: Field[];
    table: Table;
    onchange: (table: Table) => void;
    /** Keys that another part of the form shows. */
    skip?: string[];
    adder?: string;
    /** Short fields stand side by side. */
    grid?: boolean;
    panels?: boolean;
  }
  let {
    bench,
    path,
    places,
    fields,
    table,
    onchange,
    skip = [],
    adder,
    grid,
    panels,
  }: Props = $props();

  const has = (key: string) => Object.hasOwn(table, key);
  const mine = $derived(fields.filter(({ key }) => !skip.includes(key)));
  const suited = $derived(mine.filter((field) => suits(field, places)));
  /** A key that no longer suits the card stays, so that it can be seen and removed. */
  const rows = $derived(
    mine.filter((field) =>
      suited.includes(field)
        ? field.shown || has(field.key)
        : has(field.key) && !suited.some(({ key }) => key === field.key),
    ),
  );
  const strays = $derived(
    Object.keys(table).filter(
      (key) => !skip.includes(key) && !mine.some((field) => field.key === key),
    ),
  );
  const offered = $derived(
    suited.filter((field) => !rows.includes(field) && (field.after?.some(has) ?? true)),
  );

  const examples = $derived(
    offered
      .slice(0, 2)
      .map(({ name }) => name)
      .join(' · '),
  );

  let whole: HTMLElement;

  async function add({ key, start }: Field) {
    onchange(withKey(table, key, start));
    await tick();
    whole
      .querySelector<HTMLElement>(
        `:scope > [data-field="${key}"] :is(select, input, summary, [data-adder])`,
      )
      ?.focus();
  }
</script>

<div class={['fields', { grid }]} tabindex="-1" bind:this={whole}>
  {#each rows as field (field.key)}
    <div class={['row', field.type, { panel: panels }]} data-field={field.key}>
      {#if field.type !== 'flag'}
        <div class="head">
          <span class="caption">{field.name}</span>
          {#if !field.shown || !suited.includes(field)}
            <Remove name={field.name} onclick={() => onchange(withKey(table, field.key))} />
          {/if}
        </div>
      {/if}
      <ValueEditor
        {bench}
        {places}
        {field}
        path={[...path, field.key]}
        value={own(table, field.key)}
        onchange={(value) => onchange(withKey(table, field.key, value))}
      />
    </div>
  {/each}
  {#each strays as key (key)}
    <div class={['row', { panel: panels }]} data-field={key}>
      <div class="head">
        <code>{key} = {JSON.stringify(table[key])}</code>
        <Remove name={key} onclick={() => onchange(withKey(table, key))} />
      </div>
      <Mistakes {bench} path={[...path, key]} within />
    </div>
  {/each}
  {#if offered.length}
    <Adder
      label={adder ?? t('workshop.add_detail', { names: examples })}
      fields={offered}
      wide={Boolean(adder)}
      onadd={add}
    />
  {/if}
</div>

<style>
  .fields,
  .row {
    display: grid;
    gap: 0.5rem;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
  }
  .fields {
    outline: none;
  }
  .fields:not(:has(*)) {
    display: none;
  }
  .grid {
    gap: 0.8rem 0.6rem;
    grid-template-columns: repeat(auto-fill, minmax(min(9.2rem, 45%), 1fr));
  }
  .grid > :is(.texts, .choices) {
    grid-column: 1 / -1;
  }
  .grid > .flag {
    align-content: end;
  }
  .row {
    gap: 0.25rem;
  }
  .panel {
    padding: 0.3rem 0.6rem 0.6rem;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .panel > .head .caption {
    color: var(--gold);
    font-size: 0.85rem;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
