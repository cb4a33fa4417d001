<!-- @component What the set, its two sides and its own traits are called. -->
<script lang="ts">
  import { t } from '../app/strings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Bench } from './bench.svelte';
  import Fields from './form/Fields.svelte';
  import { longestInput } from './form/form';
  import Mistakes from './form/Mistakes.svelte';
  import ValueEditor from './form/ValueEditor.svelte';
  import type { Field, Value } from './types';
  import { own, tableOf, withKey } from './values';

  let { bench, onclose }: { bench: Bench; onclose: () => void } = $props();

  const texts = (key: string, name: string): Field => ({ key, name, type: 'texts', start: {} });
  const traits = $derived(
    Object.keys(bench.draft.traits).map((id) =>
      texts(id, bench.verdict?.lists.traits.find(({ value }) => value === id)?.name ?? id),
    ),
  );
  const usualName = (seat: unknown) =>
    bench.vocabulary.boxes.flatMap((box) => box.factions).find(({ id }) => id === seat)?.name ?? '';

  function rename(id: string, names?: Value) {
    const { factions } = bench.draft;
    const given = Object.keys(tableOf(names)).length ? names : undefined;
    bench.change({
      factions: { ...factions, [id]: withKey(own(factions, id) ?? {}, 'name', given) },
    });
  }
</script>

<Dialog name="names" title={t('workshop.names')} width={36} {onclose}>
  <label>
    <span class="caption">{t('workshop.set_name')}</span>
    <input
      maxlength={longestInput}
      value={bench.draft.name}
      oninput={({ currentTarget }) => bench.change({ name: currentTarget.value })}
    />
    <Mistakes {bench} path={['name']} />
  </label>
  {#each bench.verdict?.lists.factions ?? [] as side (side.value)}
    {const id = $derived(side.alias ?? '')}
    {const name = $derived(t('workshop.rename', { name: usualName(side.value) }))}
    <div>
      <span class="caption">{name}</span>
      <ValueEditor
        {bench}
        places={[]}
        path={['factions', id]}
        field={texts('name', name)}
        value={own(bench.draft.factions, id)?.name}
        onchange={(names) => rename(id, names)}
      />
    </div>
  {/each}
  {#if traits.length}
    <h3>{t('workshop.own_traits')}</h3>
    <Fields
      {bench}
      places={[]}
      path={['traits']}
      fields={traits}
      table={bench.draft.traits}
      onchange={(table) => bench.change({ traits: table })}
    />
  {/if}
  <div class="buttons">
    <button class="button primary" onclick={onclose}>{t('workshop.done')}</button>
  </div>
</Dialog>

<style>
  label,
  div:not(.buttons) {
    display: grid;
    gap: 0.3rem;
  }
</style>
