import type { CardId, InPlay, Move, Place, RichText, Terms, View } from '../api/types';
import { seats } from '../app/sides.svelte';
import { cardOf } from './catalogue.svelte';

/** Something that can be done with a card, or the reason why it cannot. */
export interface Offer {
  kind: 'play' | 'use' | 'commit' | 'buy' | 'payoff' | 'attack' | 'answer';
  label: RichText;
  /** The move of an answer, which tells apart two answers on one card. */
  move?: Move;
  /** Absent when it cannot be done. */
  run?: () => void;
  reason?: RichText;
  /** What it does, where the label does not tell a newcomer. */
  help?: string;
  /** A click on the card does this, instead of opening the card. */
  direct?: boolean;
  /** The card is in the attack group, or is its target. */
  selected?: boolean;
  /** The key that clicks the card. */
  key?: string;
}

/** How a card on the table differs from its print. */
export type Standing = Partial<InPlay> & Terms;

export interface Subject {
  id: CardId;
  /** Where it lies, which tells apart copies in play. */
  place?: Place;
  offers?: Offer[];
}

class Inspector {
  /** The card in the close-up: the last one pointed at, or played by the opponent. */
  near = $state.raw<Subject>();
  /** The card that is open in a dialog. */
  opened = $state.raw<Subject>();
  /** Why the card under the pointer cannot act. */
  notes = $state.raw<RichText[]>([]);

  #view = $state.raw<View>();

  /** Keeps up with the table on show. What one seat was looking at is not left for another's eyes. */
  follow(view: View | undefined): void {
    if (view?.seat !== this.#view?.seat) this.near = this.opened = undefined;
    this.#view = view;
  }

  /** How the card stands on the table now, whenever it was pointed at. */
  stateOf({ id, place }: Subject): Standing | undefined {
    const view = this.#view;
    for (const side of view ? seats().map((seat) => view[seat]) : []) {
      if (side.base === id) return { damage: side.damage };
      if (side.lost.includes(id)) return { damage: cardOf(id).hit_points };
    }
    if (place?.zone === 'row' || place?.zone === 'pilots') return view?.terms?.[id];
    if (!view || place?.zone !== 'play' || !place.seat) return undefined;
    const { play } = view[place.seat];
    return [play[place.index], ...play].find((entry) => entry?.card === id);
  }
}

export const inspector = new Inspector();
