<!-- @component A note that floats over the table, beside the parts that it speaks of and never on them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { grown, place } from './placement';
  import { boxOf, essentials, track } from './pointing.svelte';

  interface Props {
    /** Its `data-callout` attribute. */
    name: string;
    label: string;
    /** Selectors; it stands beside the first. */
    about: string[];
    /** On a phone on its side, the width that it takes in order to be low. */
    wide?: string;
    children: Snippet;
  }
  let { name, label, about, wide, children }: Props = $props();

  const margin = 7;
  const worthSeeing = '.board [data-anchor], .board-buttons, .board-close-up';

  let width = $state(0);
  let height = $state(0);
  const subjects = track(() => about);
  const needed = track(() => (about.length ? essentials : []));
  const box = $derived(
    place(
      { width, height },
      {
        screen: { width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 },
        clear: subjects.boxes.map((subject) => grown(subject, margin)),
        useful: needed.boxes,
        busy: about.length ? [...document.querySelectorAll(worthSeeing)].map(boxOf) : [],
        near: subjects.boxes[0],
      },
    ),
  );
</script>

<aside
  class={{ wide }}
  data-callout={name}
  aria-label={label}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  style:--wide={wide}
  style:left="{box.left}px"
  style:top="{box.top}px"
>
  {@render children()}
</aside>

<style>
  aside {
    position: fixed;
    z-index: 22;
    display: grid;
    gap: 0.5rem;
    width: min(25rem, 100vw - 10px);
    padding: 0.75rem 1rem 0.85rem;
    border: 1px solid var(--gold);
    border-radius: 0.9rem;
    animation: appear 0.2s ease-out;
    background: radial-gradient(90% 8rem at 20% 0, #2b4073, transparent) var(--panel-solid);
    box-shadow: 0 0.6rem 2.2rem #000;
    grid-template-columns: minmax(0, 1fr);
  }
  :global(.compact) aside {
    gap: 0.25rem;
    max-width: 22rem;
    padding: 0.4rem 0.65rem 0.5rem;
    font-size: 0.9rem;
  }
  :global(.sideways) .wide {
    width: var(--wide);
    max-width: calc(100vw - 10px);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
