import { api } from '../api/client';
import type { Card, CardId, Catalogue, Gallery } from '../api/types';
import { nameFactions } from '../app/sides.svelte';

let cards = $state.raw<Record<CardId, Card>>({});

let pilotId = $state<CardId | null>(null);

/** The card of the pile beside the row, which a custom set may change. */
export const pilot = () => pilotId;

/** Loads the cards that every component then draws: a game's set, or else the server's. */
export const loadCards = (game?: string) => loadCatalogue(game ? `games/${game}/cards` : 'cards');

export const loadCatalogue = async (route: string): Promise<Card[]> => (await load(route)).cards;

export const loadGallery = () => load<Gallery>('catalogue');

let wanted = '';

async function load<Reply extends Catalogue>(route: string): Promise<Reply> {
  wanted = route;
  const catalogue = await api<Reply>(route);
  // A late reply for a screen that was left must not rename the seats of the one on show.
  if (wanted === route) showCatalogue(catalogue);
  return catalogue;
}

export function showCatalogue(catalogue: Catalogue): void {
  cards = { ...cards, ...Object.fromEntries(catalogue.cards.map((card) => [card.id, card])) };
  pilotId = catalogue.cards.find((card) => card.pile === 'pilots')?.id ?? null;
  nameFactions(catalogue.factions);
}

export const isBorrowed = (id: CardId) => id.endsWith('*');

export const isKnown = (id: CardId) => Object.hasOwn(cards, id.replace(/\*$/, ''));

export function cardOf(id: CardId): Card {
  const card = cards[isBorrowed(id) ? id.slice(0, -1) : id];
  if (!card) throw new Error(`The card ${id} is not in the catalogue`);
  return card;
}
