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
/** The id that the game began with, under which its result is kept. */
export const originalOf = ({ id, copy_of }: Ticket) => copy_of ?? id;

const keys: Record<string, string | undefined> = {};

/** The secret with which this browser has tried to join a game, if it has. */
export const joinKeyFor = (id: string) => keys[id] ?? recall<typeof keys>('joins')[id];

/** Keeps the secret until the join is answered, as only it can claim the seat if the reply is lost. */
export async function withJoinKey(id: string, join: (key: string) => Promise<void>): Promise<void> {
  const key = (keys[id] = joinKeyFor(id) ?? crypto.getRandomValues(new Uint32Array(6)).join('-'));
  remember('joins', { ...recall('joins'), [id]: key });
  await join(key);
  keys[id] = undefined;
  remember('joins', { ...recall('joins'), [id]: undefined });
}

/** Keeps a new seat and goes to its table. */
export function sitDown(ticket: Ticket): void {
  keepTicket(ticket);
  go(`game/${ticket.id}`);
}
