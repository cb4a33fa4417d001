<!-- @component Picks a rule set, and any of its options alone. -->
<script lang="ts">
  import type { Rules, Setup } from '../api/types';
  import { keptForAddress } from '../app/place';
  import { t } from '../app/strings.svelte';
  import Choice from '../ui/Choice.svelte';

  let { setup, rules = $bindable() }: { setup: Setup; rules: Rules } = $props();

  const preset = $derived(setup.presets.find(({ id }) => id === rules.preset) ?? setup.presets[0]);
  const values = $derived({ ...preset?.values, ...rules });
  const changed = $derived(setup.options.filter(({ id }) => values[id] !== preset?.values[id]));
  const changes = $derived(
    changed.map(
      ({ id, name, values: choices }) =>
        `${name}: ${choices.find(({ value }) => value === values[id])?.name}`,
    ),
  );
  const unfolded = $state({ open: false });
  const options = keptForAddress('options', unfolded);
</script>

<Choice
  legend={t('home.rules')}
  options={setup.presets.map(({ id, name, help }) => ({
    value: id,
    name,
    // Its own line would no longer be true.
    help: changes.length ? t('home.changed_from', { name, changes: changes.join('; ') }) : help,
  }))}
  value={preset?.id ?? ''}
  onchange={(id) => (rules = { preset: id })}
/>
<details bind:open={options.open}>
  <summary>
    {t('home.options')}
    {#if changed.length}<b>· {t('home.changed', { count: changed.length })}</b>{/if}
  </summary>
  <div>
    {#each setup.options as option (option.id)}
      <Choice
        legend={option.name}
        options={option.values}
        value={values[option.id] ?? ''}
        onchange={(value) => (rules = { ...rules, [option.id]: value })}
      />
    {/each}
    <button
      type="button"
      class="button"
      disabled={!changed.length}
      onclick={() => (rules = { preset: preset?.id ?? '' })}
    >
      {t('home.restore')}
    </button>
  </div>
</details>

<style>
  summary {
    align-content: center;
    color: var(--force);
    cursor: pointer;
  }
  b {
    color: var(--gold);
  }
  div {
    display: grid;
    gap: 0.9rem;
    margin-top: 0.8rem;
  }
</style>
