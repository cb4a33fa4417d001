import { SvelteMap } from 'svelte/reactivity';
import { api, Refused } from '../api/client';
import type { Career, Scorecard, Scoring, Ticket } from '../api/types';
import { recall, remember } from '../app/storage';
import { sumUp } from '../app/summaries';
import { originalOf, tickets } from '../app/tickets';

const pollInterval = 400;

/** The player's own record, which fills in as their latest games are reviewed. */
export class OwnRecord {
  career = $state.raw<Career>();
  /** How many games await their review. */
  pending = $state(0);

  /** The finished games that still exist, by the ids that their results go under. */
  readonly #finished = new SvelteMap<string, Ticket>();
  readonly #scorecards = recall<Record<string, Scorecard>>('scorecards');
  #results: object = {};

  async load(): Promise<void> {
    const held = new SvelteMap(tickets().map((ticket) => [ticket.id, ticket]));
    const results = new SvelteMap<string, object>();
    for (const { id, result } of (await sumUp()).games) {
      const ticket = held.get(id);
      if (!ticket || !result || results.has(originalOf(ticket))) continue;
      this.#finished.set(originalOf(ticket), ticket);
      results.set(originalOf(ticket), result);
    }
    // Where the browser stores nothing, the games at hand still count.
    this.#results = { ...Object.fromEntries(results), ...recall('results') };
    await this.#addUp();
  }

  /** Reviews one game at a time, for as long as the screen is open. */
  async review(left: AbortSignal): Promise<void> {
    const wanted = (this.career?.unreviewed ?? []).flatMap((id) => this.#finished.get(id) ?? []);
    try {
      for (const [done, ticket] of wanted.entries()) {
        this.pending = wanted.length - done;
        const scorecard = await this.#score(ticket, left);
        if (left.aborted) return;
        if (!scorecard) continue;
        this.#scorecards[originalOf(ticket)] = scorecard;
        remember('scorecards', { ...recall('scorecards'), ...this.#scorecards });
        await this.#addUp();
      }
    } finally {
      this.pending = 0;
    }
  }

  async #score({ id, token }: Ticket, left: AbortSignal): Promise<Scorecard | undefined> {
    try {
      while (!left.aborted) {
        const { scorecard } = await api<Scoring>(`games/${id}/scorecard`, { token });
        if (scorecard) return scorecard;
        await new Promise((later) => setTimeout(later, pollInterval));
      }
    } catch (failure) {
      // A game that was deleted meanwhile, or is damaged, must not hold up the others.
      if (!(failure instanceof Refused && [401, 404, 500].includes(failure.status))) throw failure;
    }
    return undefined;
  }

  async #addUp(): Promise<void> {
    const body = { results: this.#results, scorecards: this.#scorecards };
    this.career = await api<Career>('career', { body });
  }
}
