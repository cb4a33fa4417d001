import { settings } from '../app/settings.svelte';
import { carrier } from './carrier';
import type { Refusal, Seat } from './types';

/** The service answered, and said no. Any other failure of a request is the network's. */
export class Refused extends Error {
  /** That of the reply, if there was one. */
  status = 0;
}

export interface Call {
  /** `POST` if there is a body, else `GET`. */
  method?: 'POST' | 'DELETE';
  body?: unknown;
  token?: string;
  query?: { seat?: Seat | null; since?: number; as?: Seat | 'all'; form?: 'changes' };
}

export async function request(route: string, call: Call = {}): Promise<Response> {
  const query = new URLSearchParams({ lang: settings.language });
  for (const [key, value] of Object.entries(call.query ?? {})) {
    if (value !== null && value !== undefined) query.set(key, String(value));
  }
  const method = call.method ?? (call.body === undefined ? 'GET' : 'POST');
  const headers: Record<string, string> = {};
  if (call.token) headers.authorization = `Bearer ${call.token}`;
  if (method === 'POST') headers['content-type'] = 'application/json';

  const response = await carrier.request(`/api/${route}?${query}`, {
    method,
    headers,
    body: method === 'POST' ? JSON.stringify(call.body ?? {}) : null,
  });
  if (response.ok) return response;
  // A reply that is not a refusal comes from a proxy whose server is down.
  const refusal = (await response.json()) as Refusal;
  throw Object.assign(new Refused(refusal.error), { status: response.status });
}

/** Calls `/api/ROUTE` in the player's language. */
export async function api<Reply>(route: string, call: Call = {}): Promise<Reply> {
  return (await request(route, call)).json() as Promise<Reply>;
}
