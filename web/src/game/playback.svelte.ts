import type { Frame, LogLine, Table, View } from '../api/types';
import { paces, settings } from '../app/settings.svelte';
import { inspector } from '../cards/inspector.svelte';

/** A move that the log passes over, such as adding a card to an attack, gets this much of a beat. */
const quietShare = 0.25;

/** The events whose card goes to the close-up when the opponent moves. */
const featured = ['played', 'purchased', 'paid_off', 'used', 'defeated', 'base_revealed'];

/** What the table shows, which trails the game while moves play out one by one. */
export class Playback {
  view: View;
  log = $state.raw<LogLine[]>([]);
  /** The sentences of the move on show. */
  news = $state.raw<LogLine[]>([]);
  playing = $state(false);

  #table: Table;
  #queue: Frame[] = [];
  #timer: number | undefined;
  #skipping = false;

  constructor(table: Table) {
    this.#table = table;
    this.view = $state.raw(table.view);
    this.follow(table);
  }

  follow(table: Table): void {
    this.#table = table;
    if (table.log) {
      this.stop();
      this.#queue = [];
      this.view = table.view;
      this.log = table.log;
      this.news = [];
    }
    this.#queue.push(
      ...table.frames.map((frame) => ({ ...frame, view: frame.view ?? table.view })),
    );
    if (!this.playing) this.#advance();
  }

  /** Jumps to the present, and keeps up with it until this seat must move. */
  skip(): void {
    this.stop();
    this.#skipping = true;
    this.#advance();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  /** How long the frame stays on show before anything else may happen. */
  #beat(frame: Frame): number {
    const { seat, to_move, winner } = this.#table;
    if (this.#skipping || document.hidden) return 0;
    const pace = paces[settings.speed];
    const last = !this.#queue.length;
    if (last && winner) return pace * 2;
    if (last && to_move === seat) return 0;
    // One's own moves need no explaining, so all of a gesture shows at once.
    if (frame.mover === seat && frame.view.turn === seat) return 0;
    return frame.log.length ? pace : pace * quietShare;
  }

  #advance(): void {
    const lines: LogLine[] = [];
    let beat = 0;
    let frame: Frame | undefined;
    while (!beat && (frame = this.#queue.shift())) {
      lines.push(...frame.log);
      beat = this.#beat(frame);
      this.view = frame.view;
      const card = frame.events.find((event) => featured.includes(event.type))?.card;
      if (beat && card && frame.mover !== this.#table.seat) inspector.near = { id: card };
    }
    if (lines.length) {
      this.log = [...this.log, ...lines];
      this.news = lines;
    }
    this.playing = beat > 0;
    if (beat) this.#timer = window.setTimeout(() => this.#advance(), beat);
    else if (this.#table.legal.length || !this.#table.seat) this.#skipping = false;
  }
}
