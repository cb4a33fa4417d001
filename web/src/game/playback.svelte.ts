import type { Frame, LogLine, Table, View } from '../api/types';
import { paces, settings } from '../app/settings.svelte';
import { inspector } from '../cards/inspector.svelte';
import { outcomeLines } from './outcomes';

/** A move that the log passes over, such as adding a card to an attack, gets this much of a beat. */
const quietShare = 0.25;
const captionLines = 2;
const recapLines = 3;

/** The events whose card goes to the close-up when the opponent moves. */
const featured = ['played', 'purchased', 'paid_off', 'used', 'defeated', 'base_revealed'];

/** A frame with as many of its sentences as a caption holds. */
type Page = Frame & { outcomes: LogLine[] };

const has = ({ events }: Frame, type: string) => events.some((event) => event.type === type);

function pagesOf(frame: Frame): Page[] {
  const outcomes = outcomeLines(frame);
  // What a turn's start brings is routine, and nobody should have to wait for it.
  if (!frame.log.length || (has(frame, 'turn_started') && !outcomes.length)) {
    return [{ ...frame, outcomes }];
  }
  return Array.from({ length: Math.ceil(frame.log.length / captionLines) }, (_, page) => {
    const log = frame.log.slice(page * captionLines, (page + 1) * captionLines);
    return { ...frame, log, outcomes: outcomes.filter((line) => log.includes(line)) };
  });
}

/** What the table shows, which trails the game while moves play out one by one. */
export class Playback {
  view: View;
  log = $state.raw<LogLine[]>([]);
  /** The sentences that the log has just gained. */
  news = $state.raw<LogLine[]>([]);
  /** The sentences of the move on show. */
  caption = $state.raw<LogLine[]>([]);
  /** What the opponent did to bases and ships since this seat last played, watched or skipped. */
  recap = $state.raw<LogLine[]>([]);
  playing = $state(false);

  #table: Table;
  #queue: Page[] = [];
  #timer: number | undefined;
  #skipping = false;
  readonly #leisure: () => number;

  /** `leisure` says in how many milliseconds the table must have caught up with the game. */
  constructor(table: Table, leisure = () => Infinity) {
    this.#leisure = leisure;
    this.#table = table;
    this.view = $state.raw(table.view);
    this.follow(table);
  }

  follow(table: Table): void {
    this.#table = table;
    if (table.log) {
      this.stop();
      this.view = table.view;
      this.log = table.log;
      [this.#queue, this.news, this.caption, this.recap] = [[], [], [], []];
    }
    this.#queue.push(
      ...table.frames.flatMap((frame) => pagesOf({ ...frame, view: frame.view ?? table.view })),
    );
    if (!this.#leisure()) this.stop();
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

  /** How long the page stays on show before anything else may happen. */
  #beat(page: Page): number {
    const { seat, to_move, winner } = this.#table;
    if (this.#skipping || document.hidden) return 0;
    const pace = paces[settings.speed];
    const last = !this.#queue.length;
    if (last && winner) return pace * 2;
    // One's own moves need no explaining, so all of a gesture shows at once.
    if (page.mover === seat && page.view.turn === seat) return 0;
    if (page.outcomes.length) return pace * 1.5;
    if (last && to_move === seat) return 0;
    return page.log.length ? pace : pace * quietShare;
  }

  /** Shortens a beat so that it and those still to come fit the time that there is. */
  #hurried(beat: number): number {
    const leisure = this.#leisure();
    if (!beat || leisure === Infinity) return beat;
    const needed = this.#queue.reduce((sum, page) => sum + this.#beat(page), beat);
    return Math.floor(beat * Math.min(1, leisure / needed));
  }

  #advance(): void {
    const lines: LogLine[] = [];
    let beat = 0;
    let page: Page | undefined;
    while (!beat && (page = this.#queue.shift())) {
      lines.push(...page.log);
      beat = this.#hurried(this.#beat(page));
      this.#show(page, beat > 0);
    }
    if (lines.length) {
      this.log = [...this.log, ...lines];
      this.news = lines;
    }
    this.playing = beat > 0;
    if (beat) this.#timer = window.setTimeout(() => this.#advance(), beat);
    else if (this.#table.legal.length || !this.#table.seat) this.#skipping = false;
  }

  #show(page: Page, lingers: boolean): void {
    this.view = page.view;
    if (page.log.length) this.caption = page.log.slice(0, captionLines);
    if (page.mover === this.#table.seat) {
      if (has(page, 'played') || has(page, 'turn_ended')) this.recap = [];
      return;
    }
    if (page.outcomes.length) this.recap = [...this.recap, ...page.outcomes].slice(-recapLines);
    const card = page.events.find((event) => featured.includes(event.type))?.card;
    if (lingers && card) inspector.near = { id: card };
  }
}
