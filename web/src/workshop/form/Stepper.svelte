<!-- @component A whole number, typed or stepped. -->
<script lang="ts">
  import type { Field, Value } from '../types';

  interface Props {
    field: Field;
    value: Value | undefined;
    /** What no value amounts to, if not the least. */
    implied?: number;
    onchange: (value?: number) => void;
  }
  let { field, value, implied, onchange }: Props = $props();

  const { least = 0, most = Infinity } = $derived(field);
  const number = $derived(typeof value === 'number' ? value : undefined);
  const step = (by: number) =>
    onchange(Math.min(most, Math.max(least, Math.round(number ?? implied ?? least) + by)));
</script>

<div data-repeatable>
  <button class="button" tabindex="-1" aria-label="{field.name} −1" onclick={() => step(-1)}>
    −
  </button>
  <input
    type="number"
    inputmode="numeric"
    min={least}
    max={most}
    aria-label={field.name}
    placeholder={field.blank ?? String(least)}
    value={number}
    oninput={({ currentTarget }) =>
      onchange(currentTarget.value ? currentTarget.valueAsNumber : undefined)}
  />
  <button class="button" tabindex="-1" aria-label="{field.name} +1" onclick={() => step(1)}>
    +
  </button>
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 0.15rem;
    width: 9.6rem;
    max-width: 100%;
  }
  button {
    flex: none;
    width: max(2.25rem, var(--target));
    padding: 0;
  }
  input {
    flex: 1;
    width: 0;
    padding-inline: 0;
    appearance: textfield;
    font-weight: 700;
    text-align: center;
  }
  input::placeholder {
    font-size: 0.85em;
    font-weight: 500;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
