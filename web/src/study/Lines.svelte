<!-- @component The best lines for a turn to choose from, and the chosen one with its steps and reasons. -->
<script lang="ts">
  import type { Line, Move } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import { percent } from './chance';
  import Steps from './Steps.svelte';

  interface Props {
    lines: Line[];
    /** An index into `lines`. */
    chosen?: number;
    /** Offers the lines side by side and by number alone, where there is little room. */
    tabs?: boolean;
    onplay?: (moves: Move[]) => void;
  }
  let { lines, chosen = $bindable(0), tabs = false, onplay }: Props = $props();

  const line = $derived(lines[chosen] ?? lines[0]);

  /** How many of a line's steps its playable moves make. */
  function playableSteps({ steps, playable }: Line): number {
    let moves = 0;
    return steps.filter((step) => (moves += step.moves.length) <= playable.length).length;
  }
</script>

{#if line}
  {const reach = $derived(playableSteps(line))}
  <div class={['choices', { tabs }]} role="group" aria-label={t('line.chance')}>
    {#each lines as each, index (index)}
      <button
        data-line={index}
        aria-pressed={each === line}
        title={t('line.chance')}
        style:--chance={each.chance}
        onclick={() => (chosen = index)}
      >
        <span class={{ unseen: tabs && display.compact }}>
          <Rich text={tabs ? t('line.number', { number: index + 1 }) : each.label} />
        </span>
        <strong>{percent(each.chance)}</strong>
      </button>
    {/each}
  </div>
  <div class="told" aria-live="polite">
    <Steps steps={line.steps} />
    <p><Rich text={line.reasons.join(' ')} /></p>
  </div>
  {#if onplay}
    <button class="button primary" data-button="play-line" onclick={() => onplay(line.playable)}>
      <Icon name="play" />
      {reach === line.steps.length ? t('line.play') : t('line.play_sure', { number: reach })}
    </button>
  {/if}
{/if}

<style>
  .choices,
  .told {
    display: grid;
    gap: 0.25rem;
  }
  .tabs {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .choices button {
    display: flex;
    gap: 0 0.4rem;
    align-items: center;
    justify-content: space-between;
    min-height: max(2.4em, var(--target));
    padding: 0.2em 0.5em 0.4em;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: linear-gradient(var(--go) 0 0) 0 100% / calc(var(--chance) * 100%) 0.2rem no-repeat
      #0b1326;
    line-height: 1.15;
    outline-offset: -0.1rem;
    text-align: left;
  }
  .choices [aria-pressed='true'] {
    border-color: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  strong {
    font: 700 1.05em var(--display);
    white-space: nowrap;
  }
  p {
    color: var(--go);
    line-height: 1.15;
  }
</style>
