<!-- @component What is asked of the player, or what the table is waiting for. -->
<script lang="ts">
  import type { Answer, Seat } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { about } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { inspector } from '../cards/inspector.svelte';
  import Rich from '../cards/Rich.svelte';
  import { nameOf } from '../table/names';
  import type { Attack } from './attack.svelte';
  import { digitOf } from './digits';
  import type { Game } from './game.svelte';
  import Rematch from './Rematch.svelte';

  let { game, attack }: { game: Game; attack: Attack } = $props();

  const table = $derived(game.table);
  const aimed = $derived(attack.against(attack.target));

  const asking = $derived(game.challenged || (game.acting && (table.prompt || attack.begun)));

  /** The most useful thing to say to a player among the actions. */
  const advice = $derived.by(() => {
    const open = table.actions.filter((action) => !action.reason).map((action) => action.kind);
    if (display.compact && open.includes('play')) return 'tap';
    return (['play', 'buy', 'attack', 'use'] as const).find((kind) => open.includes(kind)) ?? 'end';
  });

  /** The answers that are on no card, with the one that skips last. */
  const wordsOf = (answers: Answer[]) =>
    answers
      .filter(({ place }) => !place)
      .sort((a, b) => Number(a.move === 'skip') - Number(b.move === 'skip'));

  function waitingFor(seat: Seat): string {
    const { bot, name } = table.players[seat];
    if (bot) return t('prompt.thinking');
    return name ? t('prompt.waiting', { name }) : about('side.turn', seat);
  }
</script>

<div class={['line', { asking, aiming: attack.begun }]}>
  {#if !game.online}
    <p role="alert">{t('prompt.offline')}</p>
  {:else if game.shown.playing}
    <p>
      {#each game.shown.caption as line (line)}<Rich text="{line.text} " links />{/each}
    </p>
  {:else if game.challenged && table.rematch_by}
    <p>{t('end.challenge', { name: nameOf(table.players, table.rematch_by) })}</p>
    <Rematch {game} />
  {:else if table.winner}
    <p>{about('side.wins', table.winner)}</p>
  {:else if table.undo.asked_by && table.undo.asked_by === table.seat}
    <p>{t('undo.waiting')}</p>
    <button class="button" onclick={() => game.send({ kind: 'answer_undo', grant: false })}>
      {t('common.cancel')}
    </button>
  {:else if table.prompt}
    {const { source, text, answers } = $derived(table.prompt)}
    {#if source}
      <button
        class="source"
        onclick={() => (inspector.opened = { id: source })}
        onpointerenter={() => (inspector.near = { id: source })}
      >
        <span class="unseen">{t('prompt.source', { card: cardOf(source).name })}</span>
        <CardFace id={source} pocket={display.compact} />
      </button>
    {/if}
    <p><Rich {text} links /></p>
    <div class="buttons">
      {#each wordsOf(answers) as answer (answer.move)}
        {const key = $derived(digitOf(answers, answer))}
        <button
          class="button"
          data-offer="answer"
          data-move={answer.move}
          aria-keyshortcuts={key}
          onclick={() => game.move(answer.move)}
        >
          {#if key}<kbd class="digit" aria-hidden="true">{key}</kbd>{/if}
          <span><Rich text={answer.label} /></span>
        </button>
      {/each}
    </div>
  {:else if !game.acting && table.to_move}
    <p class="muted">{waitingFor(table.to_move)}</p>
  {:else if attack.begun}
    <p>
      <b class="total">
        <Icon name="attack" label={t('figure.attack')} />
        {(aimed ?? attack.plan?.targets[0])?.total ?? '…'}
      </b>
      {#if aimed}<Rich text={aimed.outcome} links />{:else}{t('prompt.pick_target')}{/if}
    </p>
    <div class="buttons">
      {#if attack.target}
        <button
          class="button danger"
          data-button="confirm-attack"
          aria-keyshortcuts="C"
          disabled={!aimed?.moves}
          onclick={() => attack.confirm()}
        >
          {t('action.confirm_attack')}
        </button>
      {/if}
      <button class="button" aria-keyshortcuts="Escape" onclick={() => attack.cancel()}>
        {#if display.compact}<Icon name="close" label={t('common.cancel')} />{:else}{t(
            'common.cancel',
          )}{/if}
      </button>
    </div>
  {:else}
    <p>
      <b class="yours">{t('prompt.your_turn')}</b>
      {#if game.shown.recap.length && !game.task}
        <span class="muted">{t('prompt.recap')}</span>
        {#each game.shown.recap as line (line)}<Rich text="{line.text} " links />{/each}
      {:else}
        <Rich text={game.task ?? t(`prompt.advice.${advice}`)} />
      {/if}
    </p>
  {/if}
</div>
<!-- It stands where the totals will, so that a click that comes too late meets no other button. -->
{#if game.shown.playing}
  <button
    class="button skip"
    data-button="skip"
    aria-keyshortcuts="S"
    onclick={() => game.shown.skip()}
  >
    <Icon name="skip" />{t('turn.skip')}
  </button>
{/if}

<style>
  .line {
    display: flex;
    flex: 1;
    gap: 0.2rem 0.6rem;
    align-items: center;
    min-width: 0;
  }
  :global(.board-prompt):has(.asking) {
    border-color: var(--gold);
    box-shadow: 0 0 0.8rem rgb(255 210 74 / 0.25);
  }
  p {
    flex: 1 1 8rem;
    font-size: 1.05rem;
    line-height: 1.15;
  }
  .source {
    --card-prices: none;
    flex: none;
    width: 2.9rem;
    height: 2.3rem;
  }
  .source :global(.card-hit-points) {
    display: none;
  }
  .buttons {
    gap: 0.3rem;
  }
  .skip {
    flex: none;
    order: 1;
  }
  .yours {
    color: var(--gold);
  }
  .total {
    margin-right: 0.3em;
    font: 700 1.2em/1 var(--display);
    white-space: nowrap;
  }
  :global(.compact) .line {
    gap: 0.15rem 0.35rem;
  }
  :global(.compact:not(.sideways)) .line:not(.aiming) {
    flex-wrap: wrap;
  }
  :global(.compact:not(.sideways) .board-prompt):has(.aiming) :global(.board-totals) {
    display: none;
  }
  :global(.compact) p {
    flex: 99 1 7.5rem;
    font-size: 0.82rem;
    line-height: 1.12;
  }
  :global(.compact) .source {
    width: max(var(--target), 3rem);
    height: var(--target);
    margin-left: -0.3rem;
  }
  :global(.compact.sideways) .source {
    width: 4.4rem;
  }
  :global(.compact) .buttons {
    flex: 1 1 auto;
    flex-wrap: nowrap;
    gap: 0.25rem;
  }
  :global(.compact) .button {
    padding-inline: 0.55rem;
    font-size: 0.88rem;
  }
  :global(.compact) [data-offer] {
    flex: 1 1 auto;
  }
  :global(.compact) .aiming .buttons {
    flex: none;
  }
  :global(.compact) .skip {
    flex-direction: column;
    gap: 0;
    width: 3.1rem;
    padding: 0;
    font-size: 0.8rem;
  }
</style>
