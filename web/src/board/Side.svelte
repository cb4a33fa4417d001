<!-- @component One player's half of the board. -->
<script lang="ts">
  import type { CardId, Seat, SketchedInPlay } from '../api/types';
  import { factionName } from '../app/sides.svelte';
  import { t } from '../app/strings.svelte';
  import Crest from '../art/Crest.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import Amount from './Amount.svelte';
  import type { Board } from './board.svelte';
  import { takeOut, type SideDraft } from './draft';
  import Pile from './Pile.svelte';

  let { board, seat }: { board: Board; seat: Seat } = $props();

  const side = $derived(board.draft.sides[seat]);
  const role = $derived(seat === board.draft.seat ? 'own' : 'rival');
  const acting = $derived(seat === board.draft.turn && !board.draft.starting);
  const bases = $derived(
    board.box.cards.filter(({ kind, faction }) => kind === 'base' && faction === seat),
  );

  const edit = (change: (side: SideDraft) => void) =>
    board.edit(({ sides }) => change(sides[seat]));
  const mark = (index: number, marks: Partial<SketchedInPlay>) =>
    edit(({ play }) => Object.assign(play[index] ?? {}, marks));

  /** The starting base is lost as soon as another is in play, and no sooner. */
  function changeBase(base: CardId | null) {
    const first = board.box.starting_bases[seat];
    edit((changed) => {
      Object.assign(changed, { base, damage: 0 });
      if (base) [changed.lost, changed.bases].forEach((pile) => takeOut(pile, base));
      if (base !== first && !changed.lost.length) changed.lost.push(first);
    });
  }
</script>

<section class={['panel', seat]} data-side={role}>
  <h2><Crest faction={seat} />{factionName(seat)} <small>{t(`board.role.${role}`)}</small></h2>
  <div class="line">
    <select name="base" aria-label={t('kind.base')} bind:value={() => side.base, changeBase}>
      {#each bases as { id, name, hit_points } (id)}
        <option value={id}>{name} ({hit_points})</option>
      {/each}
      <option value={null}>{t('table.no_base')}</option>
    </select>
    {#if side.base}
      <Amount
        name="damage"
        label={t('board.damage')}
        value={side.damage}
        most={cardOf(side.base).hit_points - 1}
        onchange={(damage) => edit((changed) => (changed.damage = damage))}
      />
    {/if}
  </div>
  <Pile {board} spot={{ seat, pile: 'hand' }} help={t(`board.help.hand.${role}`)} />
  <Pile {board} spot={{ seat, pile: 'play' }} help={t('board.help.play')} />
  {#each side.play as { card, damage = 0, used, status = 'ready' }, index (index)}
    {const { name, kind, hit_points, text } = $derived(cardOf(card))}
    {#if kind === 'ship' || acting}
      <div class="line state" role="group" aria-label={name}>
        <b>{name}</b>
        {#if acting}
          <label>
            <input
              type="checkbox"
              checked={status === 'spent'}
              onchange={() => mark(index, { status: status === 'spent' ? 'ready' : 'spent' })}
            />{t('board.spent')}
          </label>
          {#if text}
            <label>
              <input type="checkbox" checked={used} onchange={() => mark(index, { used: !used })} />
              {t('board.used')}
            </label>
          {/if}
        {/if}
        {#if kind === 'ship'}
          <Amount
            name="ship-damage"
            label={t('board.damage')}
            value={damage}
            most={hit_points - 1 + (board.box.ship_bonuses[side.base ?? ''] ?? 0)}
            onchange={(value) => mark(index, { damage: value })}
          />
        {/if}
      </div>
    {/if}
  {/each}
  <Pile {board} spot={{ seat, pile: 'bought' }} help={t(`board.help.bought.${role}`)} />
  <Pile {board} spot={{ seat, pile: 'discard' }} help={t('board.help.discard')} />
  <Pile {board} spot={{ seat, pile: 'lost' }} />
  <details>
    <summary>{t('board.more_piles')}</summary>
    <Pile {board} spot={{ seat, pile: 'exile' }} />
    <Pile {board} spot={{ seat, pile: 'bases' }} help={t('board.help.bases')} />
    <Pile {board} spot={{ seat, pile: 'top' }} help={t('board.help.top')} />
  </details>
</section>

<style>
  section {
    border-top: 0.2rem solid var(--mid);
  }
  h2 {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    color: var(--tint);
  }
  small {
    color: var(--muted);
    font-size: 0.7em;
  }
  .line {
    display: flex;
    gap: 0 0.7rem;
    align-items: center;
    margin-block: 0.5rem;
  }
  .state {
    flex-wrap: wrap;
    margin-block: 0 0.3rem;
    font-size: 0.9rem;
  }
  select,
  b {
    flex: 1 1 auto;
  }
  label {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
</style>
