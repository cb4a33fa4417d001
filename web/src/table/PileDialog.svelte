<!-- @component What is known of a pile: its open cards in order, and the hidden ones sorted. -->
<script lang="ts">
  import type { CardId, Zone } from '../api/types';
  import { display } from '../app/settings.svelte';
  import { t } from '../app/strings.svelte';
  import CardGrid from '../cards/CardGrid.svelte';
  import { cardOf } from '../cards/catalogue.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { useBoard } from './context';
  import { areaName } from './names';
  import { cardsIn, type Area } from './places';

  let { area, onclose }: { area: Area; onclose: () => void } = $props();

  /** On a phone, one button stands for all of a seat's piles, or for both of the galaxy's. */
  const neighbours: Zone[] = $derived(
    area.seat ? ['hand', 'deck', 'discard', 'exile', 'bases'] : ['galaxy_deck', 'galaxy_discard'],
  );

  const board = useBoard();
  const known = (pile: Area) => cardsIn(board.view, pile).filter((id) => id !== null);
  const singly = (ids: CardId[]) => ids.map((id) => ({ id, copies: 1 }));

  function sorted(ids: CardId[]) {
    return [...new Set(ids)]
      .map((id) => ({ id, copies: ids.filter((each) => each === id).length, card: cardOf(id) }))
      .sort((a, b) => b.card.cost - a.card.cost || a.card.name.localeCompare(b.card.name));
  }

  const size = $derived(cardsIn(board.view, area).length);
  const groups = $derived.by(() => {
    const { zone, seat } = area;
    if (zone === 'bases') {
      return [
        { title: t('pile.reserve', { count: size }), cards: singly(known(area)) },
        { title: t('zone.lost'), cards: singly(known({ zone: 'lost', seat })) },
      ];
    }
    if (known(area).length === size) return [{ title: '', cards: singly(known(area)) }];
    const alone = !seat || seat === board.view.seat;
    return [
      { title: t(zone === 'hand' ? 'pile.known' : 'pile.on_top'), cards: singly(known(area)) },
      {
        title: t(alone ? 'pile.sorted' : 'pile.hand_and_deck'),
        cards: sorted(board.view.unseen[seat ?? 'galaxy_deck']),
      },
    ];
  });
  const across = $derived(Math.min(6, Math.max(2, ...groups.map((group) => group.cards.length))));
</script>

<Dialog
  name="pile"
  title="{areaName(area)} · {size}"
  width={display.compact ? 50 : 2 + 9.6 * across}
  tall={display.compact}
  {onclose}
>
  {#if display.compact}
    <Choice
      legend={t('pile.which')}
      unlabelled
      options={neighbours.map((value) => ({
        value,
        name: t(`pile.tab.${value.replace('galaxy_', '')}`),
      }))}
      value={area.zone}
      onchange={(zone) => board.open({ ...area, zone })}
    />
  {/if}
  {#each groups.filter((group) => group.cards.length) as { title, cards } (title)}
    {#if title}<h3 class="caption">{title}</h3>{/if}
    <CardGrid {cards} />
  {:else}
    <p class="muted">{t(size ? 'pile.secret' : 'pile.empty')}</p>
  {/each}
</Dialog>
