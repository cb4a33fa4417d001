import { api, Refused, type Call } from '../api/client';
import { follow } from '../api/live';
import type { Gesture, GestureRequest, Move, RichText, Seat, Table, Ticket } from '../api/types';
import { announce, complain, patiently } from '../app/notice.svelte';
import { keptForVisit } from '../app/place';
import { ticketFor } from '../app/tickets';
import { loadCards } from '../cards/catalogue.svelte';
import { Countdown } from '../clock/countdown.svelte';
import { withOpening } from './opening';
import { Playback } from './playback.svelte';

const retryDelay = 2_000;

/** What outlasts a change of language. `holder` is whose hand a shared screen shows. */
const sitting = () => keptForVisit('game', { opened: false, holder: null as Seat | null });

/** A game on the server, as this browser takes part in it or watches it. */
export class Game {
  readonly id: string;
  table: Table;
  readonly shown: Playback;
  /** Absent in a game without a clock. */
  countdown: Countdown | undefined;
  /** Absent for a spectator. */
  readonly ticket: Ticket | undefined;
  online = $state(true);
  gone = $state(false);
  /** A gesture is on its way. */
  busy = $state(false);

  #sitting = sitting();
  /** Requests go one at a time, so that each asks for just what the one before it left out. */
  #requests: Promise<unknown> = Promise.resolve();
  #refreshing = false;
  #retry: number | undefined;

  static async open(id: string): Promise<Game> {
    const ticket = ticketFor(id);
    const token = ticket?.token;
    const visit = sitting();
    const [table] = await Promise.all([
      api<Table>(`games/${id}/table`, { token, query: { seat: visit.holder } }),
      loadCards(id),
    ]);
    const first = visit.opened ? table : await withOpening(table, token);
    visit.opened = true;
    return new Game(first, ticket);
  }

  protected constructor(table: Table, ticket: Ticket | undefined) {
    this.id = table.id;
    this.table = $state.raw(table);
    this.countdown = $state.raw(table.clock && new Countdown(table.clock));
    this.shown = new Playback(table, () => this.countdown?.leisure(this.table.seat) ?? Infinity);
    this.ticket = ticket;
  }

  /** This seat must move, and the table shows the moment at which it must. */
  get acting(): boolean {
    return this.table.legal.length > 0 && !this.shown.playing;
  }

  get canPlayAll(): boolean {
    return this.acting && this.table.actions.some(({ kind, move }) => kind === 'play' && move);
  }

  /** What a guided game asks of the player, in place of the usual advice. */
  get task(): RichText | undefined {
    return undefined;
  }

  /** The seat to which a shared screen must be handed. */
  get handover(): Seat | null {
    const { mode, seat, to_move } = this.table;
    return mode === 'hotseat' && this.ticket && !seat ? to_move : null;
  }

  /** The opponent has offered a rematch. */
  get challenged(): boolean {
    const { rematch_by, seat } = this.table;
    return seat !== null && rematch_by !== null && rematch_by !== seat;
  }

  /** Keeps the table up to date, until the function that it returns is called. */
  connect(): () => void {
    const hangUp = follow(this.id, this.ticket?.token, {
      changed: (seq) => (seq === undefined ? this.refresh() : this.#catchUp(seq)),
      gone: () => (this.gone = true),
      connected: (online) => (this.online = online),
    });
    return () => {
      hangUp();
      clearTimeout(this.#retry);
      this.shown.stop();
    };
  }

  /** Calls one of this game's routes as this seat. */
  call<Reply>(route: string, call: Call = {}): Promise<Reply> {
    return api<Reply>(`games/${this.id}/${route}`, {
      ...call,
      token: this.ticket?.token,
      query: { seat: this.#sitting.holder, ...call.query },
    });
  }

  refresh(): void {
    if (this.#refreshing) return;
    this.#refreshing = true;
    clearTimeout(this.#retry);
    this.#inTurn(async () => {
      this.#refreshing = false;
      await this.#fetch();
    }).catch((failure) => {
      if (failure instanceof Refused) announce(failure.message);
      else this.#retry = window.setTimeout(() => this.refresh(), retryDelay);
    });
  }

  /** Shows a shared screen's hand to the seat that has taken it. */
  takeOver(seat: Seat): void {
    this.#sitting.holder = seat;
    this.refresh();
  }

  move(...moves: Move[]): void {
    void this.send({ kind: 'moves', moves });
  }

  async send(gesture: Gesture): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    // The player chose on this table: if the game has moved on since, the server must refuse.
    const { seq } = this.table;
    try {
      await this.#inTurn(async () =>
        this.#receive(
          await this.call<Table>('gestures', {
            body: { ...gesture, seq } satisfies GestureRequest,
          }),
        ),
      );
    } catch (failure) {
      complain(failure);
      this.refresh();
    } finally {
      this.busy = false;
    }
  }

  /** The news of one's own move comes before its reply, which makes a fetch needless. */
  #catchUp(seq: number): void {
    void this.#requests.then(() => {
      if (this.table.seq < seq) this.refresh();
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#requests.then(work);
    this.#requests = done.catch(() => undefined);
    return patiently(done);
  }

  async #fetch(): Promise<void> {
    const sameEyes = this.table.mode !== 'hotseat' || this.table.seat === this.#sitting.holder;
    const since = sameEyes ? this.table.seq : undefined;
    await this.#receive(await this.call<Table>('table', { query: { since } }));
  }

  async #receive(table: Table): Promise<void> {
    if (this.#sitting.holder && table.seat && table.to_move && table.to_move !== table.seat) {
      this.#sitting.holder = null;
      return this.#receive(await this.call<Table>('table'));
    }
    this.table = table;
    this.countdown = table.clock && new Countdown(table.clock);
    this.shown.follow(table);
  }
}
