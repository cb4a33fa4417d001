<!-- @component What the two sides share: the turn, the Force and the galaxy. -->
<script lang="ts">
  import { about, factionName, seats } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import Choice from '../ui/Choice.svelte';
  import Amount from './Amount.svelte';
  import type { Board } from './board.svelte';
  import { restartTurn } from './draft';
  import Pile from './Pile.svelte';

  let { board }: { board: Board } = $props();

  const reach = 3;
  const { turn, starting, force, resources, memory } = $derived(board.draft);
  const [first, second] = $derived(seats(board.box.factions));
  const balance = $derived(
    force
      ? about('side.force', force > 0 ? second : first, { steps: Math.abs(force), reach })
      : t('force.balanced'),
  );
</script>

<section class="panel" data-side="middle">
  <div class="turn">
    <Choice
      name="turn"
      legend={t('board.turn')}
      options={[first, second].map((value) => ({ value, name: factionName(value) }))}
      value={turn}
      onchange={(seat) => board.edit((draft) => restartTurn(draft, seat))}
    >
      {#snippet picture(faction)}<Crest {faction} />{/snippet}
    </Choice>
    <Choice
      name="moment"
      legend={t('board.moment')}
      unlabelled
      options={[
        { value: true, name: t('board.starting'), help: t('board.starting_help') },
        { value: false, name: t('board.under_way') },
      ]}
      value={starting}
      onchange={(value) =>
        board.edit((draft) => (value ? restartTurn(draft, turn) : (draft.starting = false)))}
    />
    {#if !starting}
      <div class="line">
        <Amount
          name="resources"
          label={t('board.resources')}
          value={resources}
          most={30}
          onchange={(value) => board.edit((draft) => (draft.resources = value))}
        />
        <label>
          <input
            type="checkbox"
            checked={memory.base_used}
            onchange={() => board.edit((draft) => (draft.memory.base_used = !memory.base_used))}
          />{t('board.base_used')}
        </label>
      </div>
    {/if}
    {#if memory.pending}
      <div class="line">
        <p class="muted">{t('board.pending')}</p>
        <button class="button" onclick={() => board.edit((draft) => (draft.memory.pending = null))}>
          {t('board.drop_pending')}
        </button>
      </div>
    {/if}
    <div>
      <div class="line">
        <span class={['end', first]}><Crest faction={first} /></span>
        <input
          type="range"
          name="force"
          min={-reach}
          max={reach}
          aria-label={t('figure.force')}
          aria-valuetext={balance}
          bind:value={() => force, (value) => board.edit((draft) => (draft.force = value))}
        />
        <span class={['end', second]}><Crest faction={second} /></span>
      </div>
      <p class="muted balance">{balance}</p>
    </div>
  </div>
  <Pile {board} spot={{ pile: 'row' }} help={t('board.help.row')} />
  <details>
    <summary>{t('board.more_piles')}</summary>
    <Pile {board} spot={{ pile: 'galaxy_discard' }} />
    <Pile {board} spot={{ pile: 'galaxy_top' }} help={t('board.help.top')} />
  </details>
</section>

<style>
  .turn {
    display: grid;
    gap: 0.4rem;
    padding-bottom: 0.5rem;
  }
  .line,
  label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }
  [type='range'] {
    flex: 1;
    padding: 0;
  }
  .end {
    color: var(--tint);
    font-size: 1.3rem;
  }
  .balance {
    font-size: 0.9rem;
    text-align: center;
  }
</style>
