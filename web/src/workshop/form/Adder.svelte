<!-- @component Unfolds into what can be added. As a `select`, it would add at each arrow key. -->
<script lang="ts">
  import type { Field } from '../types';

  interface Props {
    label: string;
    fields: Field[];
    wide: boolean;
    onadd: (field: Field) => void;
  }
  let { label, fields, wide, onadd }: Props = $props();

  let open = $state(false);

  function add(field: Field) {
    open = false;
    onadd(field);
  }
</script>

<button
  class={['button', { quiet: !wide }]}
  data-adder
  aria-expanded={open}
  onclick={() => (open = !open)}
>
  {label}
</button>
{#if open}
  <div
    role="group"
    aria-label={label}
    {@attach (menu) => menu.scrollIntoView({ block: 'nearest' })}
  >
    {#each fields as field (field.key)}
      <button class="button" data-add={field.key} onclick={() => add(field)}>{field.name}</button>
    {/each}
  </div>
{/if}

<style>
  [data-adder] {
    color: var(--force);
  }
  .quiet {
    justify-self: start;
    text-align: left;
  }
  div {
    display: grid;
    gap: 0.3rem;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 45%), 1fr));
  }
  div .button {
    padding-inline: 0.4em;
    font-weight: 500;
  }
</style>
