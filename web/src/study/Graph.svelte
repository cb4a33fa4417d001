<!-- @component The game from start to end: a slider, over a seat's chance of winning once that is known. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { factionName, other } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import { percent } from './chance';
  import type { Study } from './study.svelte';
  import { stops } from './timeline';

  /** A `large` one has scales, a readout, and the numbers of the turning points. */
  let { study, seat, large = false }: { study: Study; seat?: Seat; large?: boolean } = $props();

  const mostTurnLabels = 9;

  const top = $derived(seat ?? study.near);
  const chances = $derived(study.chancesOf(top));
  const width = $derived(Math.max(1, study.last));
  const across = (frame: number) => (100 * frame) / width;
  const down = (frame: number) => 100 * (1 - (chances?.[frame] ?? 0.5));
  const line = $derived(chances?.map((_, frame) => `${across(frame)},${down(frame)}`).join(' '));
  const starts = $derived(stops(study.replay.frames, 'turn'));
  const labelled = $derived(
    starts.slice(0, -1).filter((_, turn) => turn % Math.ceil(starts.length / mostTurnLabels) === 0),
  );
  const now = $derived(chances?.[study.at]);
  const position = $derived(
    [
      t('table.turn', { number: study.frame.view.turn_number }),
      now === undefined ? [] : `${factionName(top)} ${percent(now)}`,
    ]
      .flat()
      .join(', '),
  );
</script>

<div class={['graph', { large }]} data-graph={large ? 'large' : chances ? 'ready' : 'waiting'}>
  {#if large}<span class="readout" aria-hidden="true">{position}</span>{/if}
  <div class="sides" aria-hidden="true">
    <Crest faction={top} />{#if large}<small>50</small>{/if}<Crest faction={other(top)} />
  </div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#if line}
        <!-- Each half is a viewport of its own, which cuts the area off at an even chance. -->
        {#each [top, other(top)] as side, half (side)}
          <svg
            y={half * 50}
            width="100"
            height="50"
            viewBox="0 {half * 50} 100 50"
            preserveAspectRatio="none"
          >
            <polygon class={side} points="0,50 {line} 100,50" />
          </svg>
        {/each}
        <polyline points={line} />
      {/if}
      <path d="M0 50h100{starts.map((at) => `M${across(at)} 0v100`).join('')}" />
    </svg>
    {#if !chances && !study.failure}
      <label class="waiting">
        {t('review.working')}
        <progress value={study.review.progress}></progress>
      </label>
    {/if}
    {#each study.review.report?.turning_points ?? [] as { frame }, index (index)}
      <span
        class="point"
        aria-hidden="true"
        style:left="{across(frame)}%"
        style:top="{down(frame)}%"
      >
        {#if large}{index + 1}{/if}
      </span>
    {/each}
    {#each large ? labelled : [] as frame (frame)}
      <small class="turn" aria-hidden="true" style:left="{across(frame)}%">
        {study.replay.frames[frame]?.view.turn_number}
      </small>
    {/each}
    <span class="cursor" style:left="{across(study.at)}%"></span>
    <input
      type="range"
      max={study.last}
      bind:value={study.at}
      aria-label={t('replay.timeline')}
      aria-valuetext={position}
    />
  </div>
</div>

<style>
  .graph {
    display: flex;
    gap: 0.3rem;
    height: 100%;
  }
  .sides {
    display: grid;
    align-content: space-between;
    font-size: 0.8rem;
  }
  .plot {
    position: relative;
    flex: 1;
    border-radius: 0.2rem;
    background: #060a16;
  }
  .plot:has(:focus-visible) {
    outline: 0.17rem solid #fff;
  }
  .plot > svg,
  input,
  .waiting {
    position: absolute;
    width: 100%;
    height: 100%;
    inset: 0;
  }
  polygon {
    fill: var(--mid);
  }
  polyline,
  path {
    fill: none;
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  .waiting {
    display: grid;
    gap: 0.15rem;
    align-content: center;
    padding-inline: 15%;
    background: #060a16c0;
    font-size: 0.82rem;
    text-align: center;
  }
  .point {
    position: absolute;
    width: 0.55rem;
    height: 0.55rem;
    border: 1px solid #000;
    background: var(--gold);
    rotate: 45deg;
    translate: -50% -50%;
  }
  .large {
    position: relative;
    padding: 1.7rem 0.5rem 1.4rem 0;
  }
  .readout {
    position: absolute;
    top: 0;
    font-weight: 700;
  }
  small {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .turn {
    position: absolute;
    top: calc(100% + 0.45rem);
  }
  .large .point {
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 0.25rem;
    background: #fff;
    color: #000;
    font: 700 0.8rem/1.1rem var(--display);
    rotate: none;
    text-align: center;
  }
  .cursor {
    position: absolute;
    width: 2px;
    background: #fff;
    box-shadow: 0 0 0.4rem #fff;
    inset-block: -0.1rem;
    translate: -50%;
  }
  /* With a thumb of no width, the slider's values line up with the graph's. */
  input {
    padding: 0;
    border: 0;
    appearance: none;
    cursor: ew-resize;
    opacity: 0;
  }
  input::-webkit-slider-thumb {
    width: 1px;
    height: 3rem;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 1px;
  }
</style>
