<!-- @component What is asked of the player, or what the table is waiting for. -->
<script lang="ts">
  import type { Seat } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import { inspector } from '../cards/inspector.svelte';
  import Rich from '../cards/Rich.svelte';

  import type { Attack } from './attack.svelte';
  import type { Game } from './game.svelte';

  let { game, attack }: { game: Game; attack: Attack } = $props();

  const table = $derived(game.table);
  const aimed = $derived(attack.against(attack.target));

  /** The most useful thing to say to a player among the actions. */
  const advice = $derived.by(() => {
    const open = table.actions.filter((action) => !action.reason).map((action) => action.kind);
    if (display.compact && open.includes('play')) return 'tap';
    return (['play', 'buy', 'attack', 'use'] as const).find((kind) => open.includes(kind)) ?? 'end';
  });

  function waitingFor(seat: Seat): string {
    const { bot, name } = table.players[seat];
    if (bot) return t('prompt.thinking');
    return name ? t('prompt.waiting', { name }) : t(`table.turn_of.${seat}`);
  }
</script>

<div class={['line', { asking: game.acting && (table.prompt || attack.begun) }]}>
  {#if !game.online}
    <p role="alert">{t('prompt.offline')}</p>
  {:else if game.shown.playing}
    <p>
      {#each game.shown.news.slice(0, 2) as line (line)}<Rich text="{line.text} " links />{/each}
    </p>
  {:else if table.winner}
    <p>{t(`end.wins.${table.winner}`)}</p>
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
        <CardFace id={source} />
      </button>
    {/if}
    <p><Rich {text} links /></p>
    <div class="buttons">
      {#each answers.filter((answer) => !answer.place) as { move, label } (move)}
        <button class="button" data-offer="answer" data-move={move} onclick={() => game.move(move)}>
          <span><Rich text={label} /></span>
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
        {t('common.cancel')}
      </button>
    </div>
  {:else}
    <p>
      <b class="yours">{t('prompt.your_turn')}</b>
      <Rich text={game.task ?? t(`prompt.advice.${advice}`)} />
    </p>
  {/if}
</div>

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
  .yours {
    color: var(--gold);
  }
  .total {
    margin-right: 0.3em;
    font: 700 1.2em/1 var(--display);
    white-space: nowrap;
  }
  :global(.compact) .line {
    flex-wrap: wrap;
    gap: 0.2rem 0.35rem;
  }
  :global(.compact) p {
    font-size: 0.86rem;
  }
  :global(.compact) .button {
    min-height: 2.1rem;
    padding-inline: 0.55rem;
    font-size: 0.88rem;
  }
</style>
