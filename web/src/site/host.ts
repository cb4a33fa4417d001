import { Refused } from '../api/client';
import { t } from '../app/strings.svelte';
import { Keeper } from './keeper';
import type { Engine, Order, Outcome, Stored } from './orders';
import { status } from './status.svelte';
import { uptime } from './uptime';

const tickInterval = 1_000;

/**
 * Gives the engine its orders one at a time, and stores what each has changed before anybody hears
 * of it. Between orders it lets the engine work, a slice at a time.
 */
export class Host {
  /** What hears each open socket's messages, by its number. */
  readonly listeners = new Map<number, (text: string) => void>();

  readonly #keeper: Keeper;
  readonly #engine: Promise<Engine>;
  readonly #otherTabs = new BroadcastChannel('swdb');
  #queue: Promise<unknown> = Promise.resolve();
  #workQueued = false;
  #tickQueued = false;
  #askedToPersist = false;

  /** `stored` is what the keeper has read so far. */
  constructor(engine: Promise<Engine>, keeper: Keeper, stored: Promise<Stored[]>) {
    this.#engine = engine;
    this.#keeper = keeper;
    this.#inBackground(async () => this.#update(await stored));
    this.#otherTabs.onmessage = ({ data }: MessageEvent<string>) => this.#catchUp(data);
    // A sleeping tab misses those messages.
    document.addEventListener('visibilitychange', () => document.hidden || this.#catchUp());
  }

  order(order: Order): Promise<Outcome> {
    return this.#inTurn(() => this.#carryOut(order));
  }

  /** For an order that has no reply. */
  tell(order: Order): void {
    this.#inBackground(() => this.#carryOut(order));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #inBackground(work: () => Promise<unknown>): void {
    this.#inTurn(work).catch(console.error);
  }

  #catchUp(id?: string): void {
    this.#inBackground(async () => this.#update(await this.#keeper.news(id)));
  }

  async #update(games: Stored[]): Promise<void> {
    if (games.length) await this.#carryOut({ type: 'update', games });
  }

  async #reread(ids: string[]): Promise<void> {
    const games = await Promise.all(ids.map((id) => this.#keeper.open(id))).catch((cause) => {
      throw new Refused(t('site.unreadable'), { cause });
    });
    await this.#update(games);
  }

  async #carryOut(order: Order): Promise<Outcome> {
    const outcome = await this.#ask(order);
    const changed = outcome.changes.map(({ id }) => id);
    const kept = !changed.length || (await this.#keeper.write(outcome.changes));
    if (!kept || outcome.needs) {
      await this.#reread(kept && outcome.needs ? [outcome.needs] : changed);
      // Asked again, the service refuses a move that another tab's has made stale.
      return this.#carryOut(order);
    }
    for (const id of changed) this.#otherTabs.postMessage(id);
    if (changed.length) this.#askToPersist();
    for (const { socket, text } of outcome.messages) this.listeners.get(socket)?.(text);
    if (outcome.has_work) this.#workLater();
    if (outcome.clock_runs) this.#tickLater();
    return outcome;
  }

  async #ask(order: Order): Promise<Outcome> {
    try {
      // After a crash its memory cannot be trusted, so nothing more of it may be stored.
      if (status.engine === 'crashed') throw new Error('The engine has crashed');
      const outcome = await (await this.#engine)({ ...order, uptime: uptime() });
      for (const problem of outcome.problems) console.error(problem);
      return outcome;
    } catch (cause) {
      if (status.engine === 'running') status.engine = 'crashed';
      throw new Refused(t(`site.engine.${status.engine}`), { cause });
    }
  }

  #workLater(): void {
    if (this.#workQueued) return;
    this.#workQueued = true;
    this.#inBackground(() => {
      this.#workQueued = false;
      return this.#carryOut({ type: 'work' });
    });
  }

  #tickLater(): void {
    if (this.#tickQueued) return;
    this.#tickQueued = true;
    setTimeout(() => {
      this.#tickQueued = false;
      this.tell({ type: 'tick' });
    }, tickInterval);
  }

  /** Not before there is something to keep, as some browsers put it to the player. */
  #askToPersist(): void {
    // Plain HTTP has no such thing, and nor have some builds of WebKit.
    if (this.#askedToPersist || !('storage' in navigator)) return;
    this.#askedToPersist = true;
    navigator.storage.persist().catch(console.warn);
  }
}
