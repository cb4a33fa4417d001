<!-- @component The controls for one value, by its field's type, and what is wrong with it. -->
<script lang="ts">
  import { languages, settings } from '../../app/settings.svelte';
  import { itemsOf, tableOf, withKey } from '../values';
  import Chips from './Chips.svelte';
  import Fields from './Fields.svelte';
  import FilterEditor from './FilterEditor.svelte';
  import { longestInput, type Editor } from './form';
  import ListEditor from './ListEditor.svelte';
  import Mistakes from './Mistakes.svelte';
  import Stepper from './Stepper.svelte';
  import VariantEditor from './VariantEditor.svelte';

  let editor: Editor = $props();
  const { bench, path, places, field, value, onchange } = $derived(editor);

  const hasParts = $derived(['table', 'list', 'variant'].includes(field.type));
  const options = $derived(bench.optionsOf(field));
  const tongues = $derived(
    Object.entries(languages).sort(([code]) => (code === settings.language ? -1 : 1)),
  );
</script>

{#if field.type === 'number'}
  <!-- Only a key that is always in the form can be left out by emptying it. -->
  <Stepper
    {field}
    {value}
    implied={field.key === 'target' ? bench.face(String(path[1]))?.target : undefined}
    onchange={(number) => onchange(number ?? (field.shown ? undefined : null))}
  />
{:else if field.type === 'flag'}
  <label class="flag">
    <input
      type="checkbox"
      checked={value === true}
      onchange={({ currentTarget }) => onchange(currentTarget.checked || undefined)}
    />
    {field.name}
  </label>
{:else if field.type === 'texts'}
  {const texts = $derived(tableOf(value))}
  <div class={['texts', field.key]}>
    {#each tongues as [code, language] (code)}
      <label>
        <span class="muted" aria-hidden="true">{code.toUpperCase()}</span>
        <input
          lang={code}
          aria-label="{field.name} ({language})"
          value={texts[code] ?? ''}
          maxlength={longestInput}
          placeholder={field.key === 'text' ? '' : String(Object.values(texts)[0] ?? '')}
          oninput={({ currentTarget }) =>
            onchange(withKey(texts, code, currentTarget.value || undefined))}
        />
      </label>
    {/each}
  </div>
{:else if field.type === 'choice'}
  {const chosen = $derived(
    options.findIndex((option) =>
      [option.value, option.alias].includes((value ?? field.start) as string),
    ),
  )}
  <select
    aria-label={field.name}
    value={chosen}
    onchange={({ currentTarget }) => onchange(options[Number(currentTarget.value)]?.value)}
  >
    {#if chosen < 0}<option value={-1} disabled>{String(value ?? '')}</option>{/if}
    {#each options as { name }, index (index)}<option value={index}>{name}</option>{/each}
  </select>
{:else if field.type === 'choices'}
  <Chips
    name={field.name}
    {options}
    chosen={itemsOf(value).map(String)}
    onchange={(chosen) => onchange(chosen.length ? chosen : undefined)}
  />
{:else if field.type === 'filter'}
  <FilterEditor {...editor} />
{:else if field.type === 'table'}
  <Fields
    {bench}
    {path}
    {onchange}
    places={[...places, field.key]}
    fields={field.fields ?? []}
    table={tableOf(value)}
  />
{:else if field.type === 'list'}
  <ListEditor {...editor} />
{:else if field.type === 'variant'}
  <VariantEditor {...editor} />
{/if}
<!-- A list's lone item has the list's path, and shows its own mistakes. -->
{#if field.type !== 'list' || Array.isArray(value) || value === undefined}
  <Mistakes {bench} {path} within={!hasParts} />
{/if}

<style>
  label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  .flag {
    min-height: max(2.25rem, var(--target));
  }
  .flag input {
    width: 1.2rem;
    height: 1.2rem;
  }
  .texts {
    display: grid;
    gap: 0.4rem 0.8rem;
  }
  .name {
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  }
  .texts span {
    width: 1.3rem;
    font-size: 0.8rem;
  }
  .texts input {
    flex: 1;
    width: 0;
  }
  select {
    max-width: 100%;
    padding-inline: 0.3rem;
  }
</style>
