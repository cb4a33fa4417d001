import { settings } from '../app/settings.svelte';
import type { Refusal, Seat } from './types';

/** The server answered, and said no. Any other failure of a request is the network's. */
export class Refused extends Error {}

export interface Call {
  /** `POST` if there is a body, else `GET`. */
  method?: 'POST' | 'DELETE';
  body?: unknown;
  token?: string;
  query?: { seat?: Seat | null; since?: number; as?: Seat | 'all' };
}

const patience = 20_000;

export async function request(route: string, call: Call = {}): Promise<Response> {
  const query = new URLSearchParams({ lang: settings.language });
  for (const [key, value] of Object.entries(call.query ?? {})) {
    if (value !== null && value !== undefined) query.set(key, String(value));
  }
  const method = call.method ?? (call.body === undefined ? 'GET' : 'POST');
  const headers = new Headers();
  if (call.token) headers.set('Authorization', `Bearer ${call.token}`);
  if (method === 'POST') headers.set('Content-Type', 'application/json');

  const response = await fetch(`/api/${route}?${query}`, {
    method,
    headers,
    body: method === 'POST' ? JSON.stringify(call.body ?? {}) : null,
    signal: AbortSignal.timeout(patience),
  });
  if (response.ok) return response;
  // A reply that is not a refusal comes from a proxy whose server is down.
  const refusal = (await response.json()) as Refusal;
  throw new Refused(refusal.error);
}

/** Calls `/api/ROUTE` in the player's language. */
export async function api<Reply>(route: string, call: Call = {}): Promise<Reply> {
  return (await request(route, call)).json() as Promise<Reply>;
}
