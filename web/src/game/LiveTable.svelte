<!-- @component A game being played or watched: the board, wired to the server. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { summon } from '../app/alerts';
  import { announce } from '../app/notice.svelte';
  import { keptForVisit } from '../app/place';
  import { other, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import { inspector } from '../cards/inspector.svelte';
  import { plain } from '../cards/words';
  import ClockWatch from '../clock/ClockWatch.svelte';
  import { noteAttempt } from '../challenges/progress';
  import Hint from '../study/Hint.svelte';
  import Board from '../table/Board.svelte';
  import { Attack } from './attack.svelte';
  import EndDialog from './EndDialog.svelte';
  import type { Game } from './game.svelte';
  import GameBar from './GameBar.svelte';
  import { guideFocus, pressKey, revealAnswers } from './input';
  import Interruptions from './Interruptions.svelte';
  import { offersAt } from './offers';
  import PromptLine from './PromptLine.svelte';
  import Tray from './Tray.svelte';
  import TurnButtons from './TurnButtons.svelte';

  /** `header` replaces what the bar holds, and `children` is laid over the table's grid. */
  let { game, header, children }: { game: Game; header?: Snippet; children?: Snippet } = $props();

  const attack = $derived(new Attack(game));
  const table = $derived(game.table);
  const seq = $derived(table.seq);
  const near = $derived(table.seat ?? game.handover ?? seats()[1]);
  const asked = $derived(game.acting ? table.prompt : null);
  const source = $derived(asked?.source);
  const result = $derived(game.shown.playing ? null : table.result);
  const asker = $derived(table.undo.asked_by);
  const awaited = $derived(
    table.seat !== null && (table.to_move === table.seat || asker === other(table.seat)),
  );
  const call = $derived(game.challenged ? 'title.rematch' : awaited && 'title.your_move');
  /** The player's own moves play out too, but that is no new call on them. */
  const called = $derived(
    awaited && table.mode !== 'hotseat' && (game.acting || game.shown.view.turn === table.seat),
  );
  const spoken = $derived(
    [
      ...game.shown.news.map((line) => line.text),
      asked?.text,
      attack.against(attack.target)?.outcome,
    ]
      .flatMap((text) => (text ? [plain(text)] : []))
      .join(' '),
  );

  const unseen = $state({ seen: false });
  const end = keptForVisit('end', unseen);
  let byKeyboard = false;

  function keydown(event: KeyboardEvent) {
    byKeyboard = true;
    if (pressKey(event)) event.preventDefault();
  }

  $effect(() => game.connect());

  $effect(() => {
    if (table.challenge && game.ticket) noteAttempt(game.id, table.challenge);
  });

  // What was being picked or offered belongs to the moment before.
  $effect.pre(() => {
    void seq;
    untrack(() => {
      attack.cancel();
      if (inspector.opened?.offers?.length) inspector.opened = undefined;
    });
  });

  $effect(() => {
    if (source) inspector.near = { id: source };
  });

  $effect(() => {
    if (asked) void tick().then(revealAnswers);
  });

  let answered: number | undefined;
  $effect(() => {
    if (!asked?.automatic || game.busy || answered === seq) return;
    answered = seq;
    void game.send({ kind: 'moves', moves: table.legal, joined: true });
  });

  $effect(() => {
    if (called) untrack(() => summon(t('title.your_move'), table.id));
  });

  const challenged = $derived(game.challenged);
  $effect(() => {
    if (challenged) untrack(() => summon(t('title.rematch'), table.id));
  });

  let requested: number | undefined;
  $effect(() => {
    if (asker && asker === table.seat) {
      requested = seq;
    } else if (requested !== undefined) {
      if (requested === seq) announce(t('undo.refused'));
      requested = undefined;
    }
  });

  $effect(() => {
    void [seq, attack.plan];
    if (game.acting && byKeyboard) void tick().then(guideFocus);
  });
</script>

<svelte:head>
  <title>{call ? `● ${t(call)} · ` : ''}{t('title.app')}</title>
</svelte:head>
<svelte:window onkeydown={keydown} onpointerdown={() => (byKeyboard = false)} />

<div
  data-seq={seq}
  data-busy={game.busy}
  data-acting={game.acting && !game.busy && !attack.waiting}
>
  <Board
    view={game.shown.view}
    players={table.players}
    {near}
    log={game.shown.log}
    countdown={game.countdown}
    offers={(place) => offersAt(game, attack, place)}
  >
    {#snippet bar()}
      {#if header}{@render header()}{:else}
        <GameBar {game}>
          {#if table.mode === 'bot' && table.seat && !table.winner && !table.challenge?.countdown}<Hint
              {game}
            />{/if}
        </GameBar>
      {/if}
    {/snippet}
    {#snippet prompt()}<PromptLine {game} {attack} />{/snippet}
    {#snippet buttons()}
      {#if result}
        <button class="button" data-button="result" onclick={() => (end.seen = false)}>
          {t('end.show')}
        </button>
      {:else if game.ticket}
        <TurnButtons {game} />
      {/if}
    {/snippet}
    {#if asked}
      {#key seq}<Tray answers={asked.answers} />{/key}
    {/if}
    {#if game.countdown}<ClockWatch {game} countdown={game.countdown} />{/if}
    <p class="unseen" role="status">{spoken}</p>
    {@render children?.()}
  </Board>
</div>

<Interruptions {game} />
{#if result && !end.seen}
  {const onclose = () => (end.seen = true)}
  {#if table.challenge}
    {#await import('../challenges/ChallengeEnd.svelte') then { default: ChallengeEnd }}
      <ChallengeEnd {game} challenge={table.challenge} {onclose} />
    {:catch}
      <EndDialog {game} {result} {onclose} />
    {/await}
  {:else}
    <EndDialog {game} {result} {onclose} />
  {/if}
{/if}
