<!-- @component Rings parts of the table, named by selectors. Clicks pass through it. -->
<script lang="ts">
  import { grown, type Box } from './placement';
  import { essentials, region, track } from './pointing.svelte';

  interface Props {
    /** What to click. */
    point?: string;
    /** What to look at. */
    look?: string[];
    /** Darkens the rest, but for what is always needed. */
    dim?: boolean;
  }
  let { point, look = [], dim = false }: Props = $props();

  const mask = $props.id();
  const pointed = track(() => (point ? [point] : []));
  const looked = track(() => look);
  const spared = track(() => (dim ? [...essentials, region('close-up')] : []));

  function rect(box: Box) {
    const { left, top, right, bottom } = grown(box, 4);
    return { x: left, y: top, width: right - left, height: bottom - top, rx: 10 };
  }

  $effect(() => {
    const target = point ? document.querySelector(point) : null;
    target?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
</script>

<svg aria-hidden="true">
  {#if dim}
    <mask id={mask}>
      <rect width="100%" height="100%" fill="#fff" />
      {#each [...pointed.boxes, ...looked.boxes, ...spared.boxes] as box, index (index)}
        <rect {...rect(box)} />
      {/each}
    </mask>
    <rect width="100%" height="100%" fill="#02040a" opacity="0.55" mask="url(#{mask})" />
  {/if}
  {#each looked.boxes as box, index (index)}<rect
      class="look"
      data-ring="look"
      {...rect(box)}
    />{/each}
  {#each pointed.boxes as box, index (index)}<rect
      class="point"
      data-ring="point"
      {...rect(box)}
    />{/each}
</svg>

<style>
  svg {
    position: fixed;
    z-index: 21;
    width: 100%;
    height: 100%;
    inset: 0;
    pointer-events: none;
  }
  .look {
    fill: none;
    stroke: var(--force);
    stroke-dasharray: 7 5;
    stroke-width: 2;
  }
  .point {
    animation: beckon 0.7s ease-in-out 12 alternate;
    fill: none;
    stroke: var(--gold);
    stroke-width: 4;
  }
  @keyframes beckon {
    to {
      stroke: #fff;
      stroke-width: 7;
    }
  }
</style>
