import type { Ticket } from '../api/types';
import { go } from './router.svelte';
import { recall, remember } from './storage';

type Wallet = Record<string, Ticket | undefined>;

/** This page's own changes, which hold even where the browser stores nothing. */
const changes: Wallet = {};

// Read afresh each time, as another tab may have started a game.
const wallet = (): Wallet => ({ ...recall<Wallet>('tickets'), ...changes });

function put(id: string, ticket: Ticket | undefined) {
  changes[id] = ticket;
  remember('tickets', { ...recall<Wallet>('tickets'), [id]: ticket });
}

/** The seats that this browser holds, oldest first. */
export const tickets = () => Object.values(wallet()).filter((ticket) => ticket !== undefined);
export const ticketFor = (id: string) => wallet()[id];
export const keepTicket = (ticket: Ticket) => put(ticket.id, ticket);
export const dropTicket = (id: string) => put(id, undefined);

/** Keeps a new seat and goes to its table. */
export function sitDown(ticket: Ticket): void {
  keepTicket(ticket);
  go(`game/${ticket.id}`);
}
