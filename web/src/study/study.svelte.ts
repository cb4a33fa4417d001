import { api } from '../api/client';
import type { Finding, Frame, Replay, ReplayStep, Review, Seat, Table } from '../api/types';
import { attempt } from '../app/notice.svelte';
import { keptForAddress } from '../app/place';
import { isFirst, seats } from '../app/sides.svelte';
import { explain } from '../app/strings.svelte';
import { ticketFor } from '../app/tickets';
import { loadCards } from '../cards/catalogue.svelte';
import { framesOf } from './frames';
import { nextStop, type Stride } from './timeline';

/** Whose knowledge the replay shows. */
export type Eyes = Seat | 'all';

const pollInterval = 400;

async function fetchReplay(id: string, as: Eyes): Promise<Replay> {
  type Sent = Omit<Replay, 'frames'> & { frames: ReplayStep[] };
  const sent = await api<Sent>(`games/${id}/replay`, { query: { as, form: 'changes' } });
  return { ...sent, frames: framesOf(sent.frames) };
}

/** Where this replay was left, if it has been open before. */
const bookmark = () => keptForAddress<{ at?: number; eyes?: Eyes; near?: Seat }>('replay', {});

/** A finished game, stepped through, and its review. */
export class Study {
  readonly id: string;
  replay: Replay;
  eyes: Eyes;
  /** The seat at the bottom, whose chance the graph shows. */
  near: Seat;
  /** The number of the frame on show. */
  at = $state(0);
  review = $state.raw<Review>({ progress: 0, report: null });
  /** The finding that was last asked for. */
  picked = $state.raw<Finding>();
  /** Why the review stopped short. */
  failure = $state('');

  /** This replay has been open before. */
  readonly returning = bookmark().at !== undefined;

  #replays: Partial<Record<Eyes, Replay>> = {};
  #wanted: Eyes | undefined;
  #timer: number | undefined;
  #closed = false;
  #bookmark = bookmark();

  static async open(id: string): Promise<Study> {
    const { seat, players } = await api<Table>(`games/${id}/table`, {
      token: ticketFor(id)?.token,
    });
    const { at = 0, eyes = seat ?? 'all', near = seat ?? seats(players)[1] } = bookmark();
    const [replay] = await Promise.all([fetchReplay(id, eyes), loadCards(id)]);
    return Object.assign(new Study(id, replay, eyes, near), { at });
  }

  private constructor(id: string, replay: Replay, eyes: Eyes, near: Seat) {
    this.id = id;
    this.replay = $state.raw(replay);
    this.eyes = $state(eyes);
    this.near = $state(near);
    this.#replays[eyes] = replay;
  }

  get frame(): Frame {
    return this.replay.frames[this.at] as Frame;
  }

  get last(): number {
    return this.replay.frames.length - 1;
  }

  /** The costly decisions of whoever's cards are shown, but for those among the turning points. */
  get otherMistakes(): Finding[] {
    const { mistakes = [], turning_points = [] } = this.review.report ?? {};
    return mistakes.filter(
      ({ seat, frame }) =>
        (this.eyes === 'all' || seat === this.eyes) &&
        !turning_points.some((point) => point.frame === frame && point.played),
    );
  }

  /** What the review has to say about the frame on show. */
  get finding(): Finding | undefined {
    const points = this.review.report?.turning_points ?? [];
    return [this.picked, ...points, ...this.otherMistakes].find((one) => one?.frame === this.at);
  }

  /** A seat's chance of winning in each frame. */
  chancesOf(seat: Seat): number[] | undefined {
    return this.review.report?.chances.map((each) => (isFirst(seat) ? each : 1 - each));
  }

  step(stride: Stride, forward: boolean): void {
    this.at = nextStop(this.replay.frames, this.at, stride, forward);
  }

  async lookAs(eyes: Eyes): Promise<void> {
    this.#wanted = eyes;
    await attempt(async () => {
      const replay = (this.#replays[eyes] ??= await fetchReplay(this.id, eyes));
      if (this.#wanted !== eyes) return;
      [this.replay, this.eyes] = [replay, eyes];
      if (eyes !== 'all') this.near = eyes;
    });
  }

  /** Goes to a finding, from the side of whomever it is about and with their cards in sight. */
  show(finding: Finding): void {
    this.picked = finding;
    this.at = finding.frame;
    if (this.eyes === 'all') this.near = finding.seat;
    else void this.lookAs(finding.seat);
  }

  /** Notes the place, for Back and for a change of language. */
  mark(): void {
    Object.assign(this.#bookmark, { at: this.at, eyes: this.eyes, near: this.near });
  }

  /** Asks for the review until it is done, or the study is closed. */
  async follow(): Promise<void> {
    try {
      this.review = await api<Review>(`games/${this.id}/review`);
      this.failure = '';
      if (this.review.report || this.#closed) return;
      this.#timer = window.setTimeout(() => this.follow(), pollInterval);
    } catch (failure) {
      this.failure = explain(failure);
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }
}
