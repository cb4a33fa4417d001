import type { Action, Place } from '../api/types';
import { display } from '../app/settings.svelte';
import { t } from '../app/strings.svelte';
import type { Offer } from '../cards/inspector.svelte';
import { cardOf } from '../cards/catalogue.svelte';
import { samePlace } from '../table/places';
import type { Attack } from './attack.svelte';
import { digitAt, digitOf } from './digits';
import type { Game } from './game.svelte';

function commitOffer(attack: Attack, action: Action, alone: boolean): Offer {
  const { index } = action.place;
  const selected = attack.cards.includes(index);
  return {
    kind: 'commit',
    label: t(selected ? 'action.withdraw' : 'action.commit'),
    run: () => attack.toggle(index),
    // A phone has no room for a button on the card, so a card with an ability opens instead.
    direct: alone || attack.begun || !display.compact,
    selected,
  };
}

function attackOffer(attack: Attack, { place }: Action, alone: boolean): Offer {
  // Cards that were picked for no target yet are kept, if they are enough for this one.
  const keep = !attack.target && Boolean(attack.against(place)?.moves);
  const selected = samePlace(place, attack.target);
  return {
    kind: 'attack',
    label: t('action.attack'),
    run: () => (selected ? attack.cancel() : attack.aim(place, !keep)),
    direct: alone || attack.begun,
    key: place.zone === 'base' ? 'A' : undefined,
    selected,
  };
}

/** An enemy ship is attacked through the base that it guards, and says so. */
function guardOffers(game: Game, attack: Attack, { zone, seat, index }: Place): Offer[] {
  const ship = zone === 'play' && seat ? game.table.view[seat].play[index] : undefined;
  const base: Place = { zone: 'base', seat, index: 0 };
  const action = game.table.actions.find(
    ({ kind, place }) => kind === 'attack' && samePlace(place, base),
  );
  if (!action || !ship || cardOf(ship.card).kind !== 'ship') return [];
  const help = t('action.ships_help');
  const label = t('action.attack');
  if (action.reason) return [{ kind: 'attack', label, reason: `${help} ${action.reason}` }];
  const { run, selected } = attackOffer(attack, action, false);
  return [
    { kind: 'attack', label, help, run: selected ? undefined : run, direct: !display.compact },
  ];
}

/** What the card at `place` offers the player now, from the server's actions and answers. */
export function offersAt(game: Game, attack: Attack, place: Place): Offer[] {
  const { prompt, actions, seat, winner } = game.table;
  const inHand = place.zone === 'hand' && place.seat === seat && !winner;
  const notNow = (key: string): Offer[] =>
    inHand ? [{ kind: 'play', label: t('action.play'), reason: t(key) }] : [];
  if (!game.acting) return notNow('reason.not_your_move');

  if (prompt) {
    const answers = prompt.answers.filter((answer) => samePlace(place, answer.place));
    if (!answers.length) return notNow('reason.answer_first');
    return answers.map((answer) => ({
      kind: 'answer',
      label: answer.label,
      move: answer.move,
      run: () => game.move(answer.move),
      key: digitOf(prompt.answers, answer),
      direct: answers.length === 1,
    }));
  }

  const here = actions.filter((action) => samePlace(place, action.place));
  if (!here.length) return guardOffers(game, attack, place);
  const alone = here.filter((action) => !action.reason).length === 1;
  return here.map((action): Offer => {
    const { kind, move, reason } = action;
    const label = t(`action.${kind}`);
    if (reason) return { kind, label, reason };
    if (kind === 'commit') return commitOffer(attack, action, alone);
    if (kind === 'attack') return attackOffer(attack, action, alone);
    const run = () => move && game.move(move);
    if (kind === 'play') return { kind, label, run, direct: true, key: digitAt(place.index) };
    return { kind, label, run, help: kind === 'payoff' ? t('action.payoff_help') : undefined };
  });
}
