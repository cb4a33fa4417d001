<!-- @component One of a few values, as a row of buttons, with the chosen one's explanation. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Option {
    value: Value;
    name: string;
    help?: string;
  }
  interface Props {
    /** Its `data-choice`. */
    name?: string;
    legend: string;
    /** The legend is only for screen readers. */
    unlabelled?: boolean;
    /** Sets each picture large, over its name. */
    tiles?: boolean;
    options: Option[];
    value: Value;
    onchange: (value: Value) => void;
    picture?: Snippet<[Value]>;
  }
  let {
    name,
    legend,
    unlabelled = false,
    tiles = false,
    options,
    value,
    onchange,
    picture,
  }: Props = $props();

  const group = $props.id();
  const help = $derived(options.find((option) => option.value === value)?.help);
</script>

<fieldset data-choice={name}>
  <legend class={unlabelled ? 'unseen' : 'caption'}>{legend}</legend>
  <div class={{ tiles }}>
    {#each options as option (option.value)}
      <label data-value={option.value}>
        <input
          type="radio"
          name={group}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {@render picture?.(option.value)}
        {option.name}
      </label>
    {/each}
  </div>
  {#if help}<p class="muted">{help}</p>{/if}
</fieldset>

<style>
  legend {
    padding: 0 0 0.35rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: max(2.3rem, var(--target));
    padding: 0.2rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: #0b1326;
  }
  label:hover {
    border-color: var(--muted);
  }
  label:has(:checked) {
    border-color: var(--gold);
    background: linear-gradient(#3a3620, #1d1e22);
    box-shadow: inset 0 -0.2rem var(--gold);
  }
  label:has(:focus-visible) {
    outline: 0.17rem solid #fff;
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: pointer;
    inset: 0;
    opacity: 0;
  }
  :global(.compact) label {
    gap: 0.25em;
    padding-inline: 0.35rem;
    font-size: 0.88rem;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .tiles label {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.35rem 0.1rem 0.3rem;
  }
  .tiles label :global(svg) {
    font-size: 1.35rem;
  }
  p {
    margin-top: 0.3rem;
    font-size: 0.9rem;
  }
</style>
