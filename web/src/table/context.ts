import { getContext, setContext } from 'svelte';
import type { BySeat, Place, Player, Seat, View } from '../api/types';
import type { Offer } from '../cards/inspector.svelte';
import type { Area } from './places';

/** What every part of the table may ask of it. */
export interface BoardContext {
  readonly view: View;
  readonly players: BySeat<Player>;
  /** The seat at the bottom. */
  readonly near: Seat;
  offers(place: Place): Offer[];
  open(pile: Area): void;
}

const key = Symbol('board');

export const provideBoard = (board: BoardContext) => setContext(key, board);
export const useBoard = () => getContext<BoardContext>(key);
