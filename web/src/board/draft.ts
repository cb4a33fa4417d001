import type {
  BoardCards,
  BySeat,
  CardId,
  Matchup,
  Rules,
  Seat,
  Sketch,
  SketchedInPlay,
  SketchedSide,
  Slot,
} from '../api/types';

// A position in the form in which a person edits it: only what they could know of their table.

export const handSize = 5;
export const rowSize = 6;
const rest = '...';

/** `bought` is what a side owns out of sight, its starting cards aside; `top` is seen on its deck. */
export type OwnPile = 'lost' | 'bases' | 'hand' | 'discard' | 'bought' | 'exile' | 'top';
export type SharedPile = 'row' | 'galaxy_discard' | 'galaxy_top';

export interface SideDraft extends Record<OwnPile, Slot[]> {
  base: CardId | null;
  damage: number;
  play: SketchedInPlay[];
  carried: Pick<SketchedSide, 'kept' | 'held'>;
}

export interface Draft extends Record<SharedPile, Slot[]> {
  matchup: Matchup | undefined;
  rules: Rules;
  /** Whose side of the table the person sits at. */
  seat: Seat;
  turn: Seat;
  starting: boolean;
  force: number;
  resources: number;
  sides: BySeat<SideDraft>;
  /** What has happened this turn. */
  memory: Pick<Sketch, 'turn_number' | 'base_used' | 'this_turn' | 'pending'>;
}

const unknown = (count: number) => Array<Slot>(count).fill(null);
const named = (pile: Slot[]) => pile.filter((slot) => slot !== null && slot !== rest);

/** A deck's cards that have been seen on top, and its other named ones. */
function splitDeck(deck: Slot[] = [], seenIfWhole = 0): [Slot[], Slot[]] {
  const firstUnknown = deck.findIndex((slot) => slot === null || slot === rest);
  const seen = firstUnknown < 0 ? seenIfWhole : firstUnknown;
  return [deck.slice(0, seen), named(deck.slice(seen))];
}

export function emptySketch(matchup: Matchup, seat: Seat, rules: Rules): Sketch {
  const hands = matchup.factions.map((id) => [id, { hand: unknown(handSize) }] as const);
  const table = { matchup, rules, seat, turn: seat, turn_start: true, row: unknown(rowSize) };
  return { ...table, ...Object.fromEntries(hands) };
}

export function draftOf(given: Sketch, box: BoardCards): Draft {
  const sketch = structuredClone(given);
  const seats = Object.keys(box.factions) as [Seat, Seat];
  const { turn = seats[0], rules = {}, turn_number, base_used, this_turn, pending } = sketch;
  const starters = box.cards.filter(({ pile }) => pile === 'starter').map(({ id }) => id);

  function sideOf(seat: Seat): SideDraft {
    const side = sketch[seat] ?? {};
    const first = box.starting_bases[seat];
    const { base = first, damage = 0, discard = [], exile = [], kept, held } = side;
    const [top, below] = splitDeck(side.deck, side.known_on_deck);
    const hidden = [...(sketch.unseen?.[seat] ?? []), ...below];
    return {
      base,
      damage,
      discard,
      exile,
      top,
      lost: side.lost ?? (base === first ? [] : [first]),
      bases: side.bases?.some(Boolean) ? side.bases : [],
      hand: side.hand ?? unknown(seat === turn ? 0 : handSize),
      play: (side.play ?? []).map((entry) => (typeof entry === 'string' ? { card: entry } : entry)),
      bought: hidden.filter((slot) => !slot || !starters.includes(slot)),
      carried: { kept, held },
    };
  }

  return {
    matchup: sketch.matchup,
    rules: typeof rules === 'string' ? { preset: rules } : rules,
    seat: sketch.seat ?? turn,
    turn,
    starting: sketch.turn_start ?? false,
    force: sketch.force ?? 0,
    resources: sketch.resources ?? 0,
    row: sketch.row ?? [],
    galaxy_discard: sketch.galaxy_discard ?? [],
    galaxy_top: splitDeck(sketch.galaxy_deck, sketch[turn]?.known_on_galaxy)[0],
    sides: Object.fromEntries(seats.map((seat) => [seat, sideOf(seat)])) as BySeat<SideDraft>,
    memory: { turn_number, base_used, this_turn, pending },
  };
}

export function sketchOf(draft: Draft): Sketch {
  const { sides, memory, starting, galaxy_top, ...table } = draft;
  const sketch: Sketch = { ...table, ...memory, turn_start: starting, unseen: {} };
  sketch.galaxy_deck = [...galaxy_top, rest];
  for (const seat of Object.keys(sides) as Seat[]) {
    const { top, bought, bases, carried, ...side } = sides[seat];
    sketch.unseen = { ...sketch.unseen, [seat]: bought };
    sketch[seat] = {
      ...side,
      ...carried,
      deck: [...top, rest],
      bases: bases.length ? bases : undefined,
      shown: seat === draft.seat ? [] : named(side.hand),
    };
  }
  return sketch;
}

/** Every card that a draft names, copy by copy. */
export function cardsIn(draft: Draft): Slot[] {
  const owned = Object.values(draft.sides).flatMap((side) => [
    side.base,
    ...side.play.map(({ card }) => card),
    ...[side.lost, side.bases, side.hand, side.discard, side.bought, side.exile, side.top].flat(),
  ]);
  return named([...owned, ...draft.row, ...draft.galaxy_discard, ...draft.galaxy_top]);
}

export function takeOut(pile: Slot[], slot: Slot): void {
  if (pile.includes(slot)) pile.splice(pile.indexOf(slot), 1);
}

/** Forgets all that had happened in the turn, and gives it to `seat`. */
export function restartTurn(draft: Draft, seat: Seat): void {
  Object.assign(draft, { turn: seat, starting: true, resources: 0, memory: {} });
  for (const side of Object.values(draft.sides)) {
    side.play = side.play.map(({ card, damage }) => ({ card, damage }));
  }
}
