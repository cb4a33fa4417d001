import { api } from '../api/client';
import type { Card, CardId, Catalogue } from '../api/types';
import { nameSides } from '../app/strings.svelte';

let cards = $state.raw<Record<CardId, Card>>({});

let pilotId = $state<CardId | null>(null);

/** The card of the pile beside the row, which a custom set may change. */
export const pilot = () => pilotId;

/** Loads the cards that every component then draws: a game's set, or else the server's. */
export const loadCards = (game?: string) => loadCatalogue(game ? `games/${game}/cards` : 'cards');

export async function loadCatalogue(route: string): Promise<Card[]> {
  const catalogue = await api<Catalogue>(route);
  cards = { ...cards, ...Object.fromEntries(catalogue.cards.map((card) => [card.id, card])) };
  pilotId = catalogue.cards.find((card) => card.pile === 'pilots')?.id ?? null;
  const { empire, rebel } = catalogue.factions;
  nameSides(empire.custom || rebel.custom ? { empire: empire.name, rebel: rebel.name } : undefined);
  return catalogue.cards;
}

export const isBorrowed = (id: CardId) => id.endsWith('*');

export function cardOf(id: CardId): Card {
  const card = cards[isBorrowed(id) ? id.slice(0, -1) : id];
  if (!card) throw new Error(`The card ${id} is not in the catalogue`);
  return card;
}
