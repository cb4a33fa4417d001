import type { CardId, InPlay, Move, RichText } from '../api/types';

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
}

export interface Subject {
  id: CardId;
  state?: Partial<InPlay>;
  offers?: Offer[];
}

class Inspector {
  /** The card in the close-up: the last one pointed at, or played by the opponent. */
  near = $state.raw<Subject>();
  /** The card that is open in a dialog. */
  opened = $state.raw<Subject>();
  /** Why the card under the pointer cannot act. */
  tip = $state.raw<{ reasons: RichText[]; anchor: DOMRect }>();
}

export const inspector = new Inspector();
