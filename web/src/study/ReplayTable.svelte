<!-- @component A finished game on the table, with its graph and its review. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Finding, Seat, Setup } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { factionName, other } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import OpenInBoard from '../board/OpenInBoard.svelte';
  import Rich from '../cards/Rich.svelte';
  import BarTitle from '../game/BarTitle.svelte';
  import { outcomeLines } from '../game/outcomes';
  import Board from '../table/Board.svelte';
  import { outcomeOf } from '../table/names';
  import Dialog from '../ui/Dialog.svelte';
  import { percent } from './chance';
  import Graph from './Graph.svelte';
  import { marksOf } from './marks';
  import RetryDialog from './RetryDialog.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import StepMark from './StepMark.svelte';
  import Stepper from './Stepper.svelte';
  import type { Study } from './study.svelte';
  import Verdict from './Verdict.svelte';

  let { study, setup }: { study: Study; setup: Setup } = $props();

  const { frames, players, result } = $derived(study.replay);
  const log = $derived(frames.slice(0, study.at + 1).flatMap((frame) => frame.log));
  /** The move's first sentence, and then how it ended if it hit a base or a ship. */
  const news = $derived.by(() => {
    const [first, ...rest] = study.frame.log;
    if (!first) return log.slice(-1);
    const outcomes = outcomeLines(study.frame).filter((line) => line !== first);
    return [first, ...(outcomes.length ? outcomes.slice(-2) : rest.slice(0, 2))];
  });
  const chance = $derived(study.chancesOf(study.near)?.[study.at]);
  const over = $derived(study.at === study.last);
  const outcome = $derived(outcomeOf(result));
  const finding = $derived(study.finding);
  const marks = $derived(
    finding?.better ? marksOf(study.frame.view, finding.seat, finding.better.steps) : [],
  );

  // A desktop has room for the review beside the table. A phone begins with the review.
  let reviewOpen = $derived(!display.compact || !study.returning);
  /** The seat that is offered for a second try. */
  let retrying = $state<Seat>();

  function show(picked: Finding) {
    study.show(picked);
    reviewOpen = !display.compact;
  }

  function retry({ frame, seat }: Finding) {
    study.at = frame;
    retrying = players[seat].bot ? other(seat) : seat;
  }

  $effect(() => study.mark());

  onMount(() => {
    void study.follow();
    return () => study.close();
  });
</script>

<svelte:head><title>{t('review.title')} · {t('title.app')}</title></svelte:head>

<div class={['replay', { reviewing: reviewOpen }]} data-frame={study.at}>
  <Board view={study.frame.view} {players} near={study.near} {log}>
    {#snippet bar()}
      <BarTitle title={t('table.turn', { number: study.frame.view.turn_number })}>
        {#if chance === undefined}
          {study.replay.rules_name}
        {:else}
          {factionName(study.near)} {percent(chance)}
        {/if}
      </BarTitle>
      {#if display.compact}<OpenInBoard game={study.id} frame={study.at} />{/if}
      <button
        class="button"
        data-button="review"
        aria-expanded={reviewOpen}
        onclick={() => (reviewOpen = !reviewOpen)}
      >
        {#if reviewOpen && !display.compact}
          <Icon name="log" />{t('table.log')}
        {:else}
          <Icon name="chart" />{t('review.title')}
        {/if}
      </button>
    {/snippet}

    {#snippet prompt()}
      <div class="story">
        <p aria-live="polite">
          {#if finding}
            <Verdict {finding} />
          {:else if over}
            <b>{outcome}</b>
          {:else if study.at === 0}
            {t(display.compact ? 'replay.start' : 'replay.start_keys')}
          {:else}
            <span class="news">
              {#each news as line (line)}<Rich text="{line.text} " />{/each}
            </span>
          {/if}
        </p>
        <Graph {study} />
      </div>
      {#if !display.compact}<OpenInBoard game={study.id} frame={study.at} />{/if}
    {/snippet}

    {#snippet buttons()}
      <Stepper {study} />
      <button
        class="button primary retry"
        data-button="retry"
        disabled={over && !result.resigned}
        onclick={() => (retrying = study.near)}
      >
        {t(display.compact ? 'common.retry' : 'replay.retry')}
      </button>
    {/snippet}

    {#each marks as mark (mark.selector)}<StepMark {mark} />{/each}
    {#if reviewOpen && !display.compact}
      <section class="panel" data-region="review" aria-label={t('review.title')}>
        <ReviewPanel {study} onshow={show} onretry={retry} />
      </section>
    {/if}
  </Board>
</div>

{#if reviewOpen && display.compact}
  <Dialog name="review" tall title={t('review.title')} onclose={() => (reviewOpen = false)}>
    <ReviewPanel {study} onshow={show} onretry={retry} />
  </Dialog>
{/if}
{#if retrying}
  <RetryDialog {study} {setup} side={retrying} onclose={() => (retrying = undefined)} />
{/if}

<style>
  .story {
    display: grid;
    flex: 1;
    gap: 0.15rem 0.8rem;
    align-items: center;
    grid-template: minmax(4.2rem, auto) / repeat(2, minmax(0, 1fr));
  }
  p {
    --verdict-lines: 2;
    font-size: 0.9rem;
    line-height: 1.15;
  }
  .news {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .retry {
    font-size: 0.9rem;
  }
  section {
    display: grid;
    overflow-y: auto;
    gap: 0.8rem;
    align-content: start;
    padding: 0.6rem;
    grid-area: side;
    grid-template-columns: minmax(0, 1fr);
  }
  section :global(label) {
    padding-inline: 0.3rem;
    font-size: 0.9rem;
  }
  .reviewing :global(.board-side) {
    display: none;
  }
  :global(.compact) .story {
    grid-template: minmax(2.9rem, auto) var(--target) / minmax(0, 1fr);
  }
  :global(.compact.sideways) .story {
    grid-template: minmax(var(--target), auto) / minmax(0, 3fr) minmax(0, 2fr);
  }
  :global(.compact) p,
  :global(.compact) .retry {
    font-size: 0.8rem;
  }
  :global(.compact) .retry {
    flex: 1 0 auto;
    padding-inline: 0.5rem;
  }
</style>
