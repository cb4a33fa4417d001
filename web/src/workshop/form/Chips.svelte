<!-- @component Any number of a few words. One that is not on offer is shown too, until it is turned off. -->
<script lang="ts">
  import type { Option } from '../types';

  interface Props {
    name: string;
    options: Option[];
    chosen: string[];
    onchange: (chosen: string[]) => void;
  }
  let { name, options, chosen, onchange }: Props = $props();

  const all = $derived([
    ...options.map(({ value, name }) => ({ word: String(value), name })),
    ...[...new Set(chosen)]
      .filter((word) => !options.some(({ value }) => value === word))
      .map((word) => ({ word, name: word })),
  ]);
  const toggle = (word: string) =>
    onchange(chosen.includes(word) ? chosen.filter((other) => other !== word) : [...chosen, word]);
</script>

<div role="group" aria-label={name}>
  {#each all as { word, name }, index (index)}
    <button data-value={word} aria-pressed={chosen.includes(word)} onclick={() => toggle(word)}>
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  button {
    min-width: var(--target);
    min-height: max(2rem, var(--target));
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: #0b1326;
    font-size: 0.92rem;
    overflow-wrap: anywhere;
  }
  button::first-letter {
    text-transform: uppercase;
  }
  [aria-pressed='true'] {
    border-color: var(--gold);
    background: linear-gradient(#3a3620, #1d1e22);
    box-shadow: inset 0 -0.2rem var(--gold);
  }
</style>
