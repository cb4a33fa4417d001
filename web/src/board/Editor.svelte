<!-- @component The analysis board: a position to set up, and what can be done with it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { about, other } from '../app/sides.svelte';
  import { display, settings } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import Icon from '../art/Icon.svelte';
  import Rich from '../cards/Rich.svelte';
  import ShareLink from '../game/ShareLink.svelte';
  import MatchupPicker from '../screens/MatchupPicker.svelte';
  import RulesPicker from '../screens/RulesPicker.svelte';
  import { percent } from '../study/chance';
  import Lines from '../study/Lines.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { emptyTable, type Board } from './board.svelte';
  import { pathOf } from './link';
  import Middle from './Middle.svelte';
  import PlayOn from './PlayOn.svelte';
  import Side from './Side.svelte';

  let { board }: { board: Board } = $props();

  let dialog = $state<'new' | 'share' | 'play'>();
  const close = () => (dialog = undefined);

  async function clear() {
    location.hash = `#/${await pathOf({ position: emptyTable(board.setup) })}`;
    close();
  }

  onMount(() => {
    void board.publish();
    return () => board.close();
  });
</script>

<div class="head">
  <h1>{t('board.title')}</h1>
  <button
    class="button quiet"
    data-button="undo"
    aria-label={t('board.undo')}
    title={t('board.undo')}
    disabled={!board.earlier.length}
    onclick={() => board.undo()}
  >
    <Icon name="undo" />
  </button>
  <button class="button" data-button="new" onclick={() => (dialog = 'new')}>
    {t('board.new')}
  </button>
  <p class="muted">{t('board.intro')}</p>
</div>

<div class="editor">
  <Middle {board} />
  <Side {board} seat={board.draft.seat} />
  <Side {board} seat={other(board.draft.seat, board.box.factions)} />
  <details class="panel rules">
    <summary>{t('home.rules')}</summary>
    <RulesPicker
      setup={board.setup}
      bind:rules={() => board.draft.rules, (rules) => board.edit((draft) => (draft.rules = rules))}
    />
  </details>
</div>

<div class="bar panel">
  <p role="status" data-problem class={{ fault: !board.check?.playable }}>{board.check?.problem}</p>
  <div class="buttons">
    <button
      class="button primary"
      data-button="analyse"
      disabled={board.thinking || board.check?.problem !== null}
      onclick={() => board.analyse()}
    >
      {#if board.thinking}<span class="spinner"></span>{:else}<Icon name="chart" />{/if}
      {t('board.analyse')}
    </button>
    <button
      class="button"
      data-button="play-on"
      disabled={!board.check?.playable}
      onclick={() => (dialog = 'play')}
    >
      <Icon name="play" />{t('nav.play')}
    </button>
    <button class="button" data-button="share" onclick={() => (dialog = 'share')}>
      <Icon name="link" />{t('share.link')}
    </button>
  </div>
</div>

{#if board.lines}
  {const { seat, chance, lines } = $derived(board.lines)}
  <Dialog
    name="lines"
    title={t('board.lines')}
    width={34}
    onclose={() => (board.lines = undefined)}
  >
    <p><b>{about('board.chance', seat, { chance: percent(chance) })}</b></p>
    {#each board.check?.notes ?? [] as text (text)}<p class="doubt"><Rich {text} /></p>{/each}
    <Lines {lines} tabs={display.compact} onplay={(moves) => board.follow(moves)} />
  </Dialog>
{:else if dialog === 'play'}
  <PlayOn {board} onclose={close} />
{:else if dialog === 'share'}
  <Dialog name="share" title={t('board.share')} onclose={close}>
    <p>{t(location.protocol === 'file:' ? 'board.share_file' : 'board.share_help')}</p>
    <ShareLink path={board.path} />
  </Dialog>
{:else if dialog === 'new'}
  <Dialog name="new" title={t('board.new_title')} onclose={close}>
    <MatchupPicker setup={board.setup} shared={false} />
    <RulesPicker setup={board.setup} bind:rules={settings.rules} />
    <div class="buttons">
      <button class="button primary" data-button="clear" onclick={clear}>{t('board.clear')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .head {
    display: grid;
    gap: 0.2rem 0.4rem;
    align-items: center;
    margin-bottom: 0.7rem;
    grid-template-columns: 1fr auto auto;
  }
  h1 {
    font-size: 1.2rem;
  }
  .head p {
    font-size: 0.9rem;
    grid-column: 1 / -1;
  }
  .editor {
    display: grid;
    gap: 0.7rem;
    align-items: start;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
  }
  .editor > :global(.panel) {
    padding: 0.6rem 0.6rem 0.1rem;
  }
  .editor :global(section > h2) {
    font-size: 1.1rem;
  }
  .editor :global(summary) {
    min-height: max(2rem, var(--target));
    align-content: center;
    color: var(--force);
    cursor: pointer;
  }
  .editor > .rules {
    padding-top: 0.1rem;
  }
  .bar {
    position: sticky;
    z-index: 4;
    bottom: 0;
    margin-top: 0.7rem;
    padding: 0.4rem;
    background: var(--panel-solid);
    box-shadow: 0 0 1rem #000;
  }
  .bar p:not(:empty) {
    padding-bottom: 0.35rem;
    color: var(--gold);
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: center;
  }
  .bar p.fault {
    color: #ff9d90;
  }
  .bar .button {
    flex: 0 1 12rem;
    padding-inline: 0.4rem;
  }
  .bar .buttons {
    flex-wrap: nowrap;
  }
  :global(html:has([data-problem])) {
    scroll-padding-bottom: 7rem;
  }
</style>
