import { api, Refused } from '../api/client';
import type {
  BoardCards,
  BoardCheck,
  BoardLines,
  BoardRequest,
  Move,
  Setup,
  Sketch,
} from '../api/types';
import { attempt } from '../app/notice.svelte';
import { settings } from '../app/settings.svelte';
import { recall, remember } from '../app/storage';
import { t } from '../app/strings.svelte';
import { cardOf, showCatalogue } from '../cards/catalogue.svelte';
import { draw } from '../screens/matchups';
import { cardsIn, draftOf, emptySketch, sketchOf, type Draft } from './draft';
import { pathOf, positionIn } from './link';

/** Two positions cannot be merged, so it stays out of backups. */
const lastPosition = 'cache.board';

/** The empty table of the match-up and rules last chosen. */
export function emptyTable(setup: Setup): Sketch {
  const { matchup, seat } = draw(setup, settings);
  return emptySketch(matchup, seat as Draft['seat'], $state.snapshot(settings.rules));
}

/** The position in the address or, without one, the last that was on the board. */
async function requested(setup: Setup): Promise<BoardRequest> {
  const [, , code, game] = location.hash.split('/');
  if (code) return { position: await positionIn(code).catch(refuseLink), game };
  return { position: recall<BoardRequest>(lastPosition).position ?? emptyTable(setup) };
}

function refuseLink(): never {
  throw new Refused(t('board.bad_link'));
}

/** A position being set up, and what the service makes of it. */
export class Board {
  readonly setup: Setup;
  readonly box: BoardCards;
  /** It stays as it came until it is edited, so that a replay's position loses nothing. */
  request: BoardRequest;
  readonly draft: Draft;
  path = $state('');
  check = $state.raw<BoardCheck>();
  lines = $state.raw<BoardLines>();
  thinking = $state(false);
  earlier = $state.raw<Sketch[]>([]);
  #closed = false;

  static async open(): Promise<Board> {
    const setup = await api<Setup>('setup');
    const request = await requested(setup);
    const box = await api<BoardCards>('board/cards', { body: request }).catch((failure) => {
      // The host may have changed its cards since that position was left.
      if (!location.hash.split('/')[2]) remember(lastPosition, {});
      throw failure;
    });
    showCatalogue(box);
    try {
      for (const id of cardsIn(draftOf(request.position, box))) cardOf(id ?? '');
    } catch {
      if (!location.hash.split('/')[2]) remember(lastPosition, {});
      refuseLink();
    }
    return new Board(setup, box, request);
  }

  private constructor(setup: Setup, box: BoardCards, request: BoardRequest) {
    this.setup = setup;
    this.box = box;
    this.request = $state.raw(request);
    this.draft = $derived(draftOf(this.request.position, this.box));
  }

  /** Notes the position in the address, and has it checked. */
  async publish(): Promise<void> {
    const { request } = this;
    const current = () => request === this.request && !this.#closed;
    const path = await pathOf(request);
    if (!current()) return;
    this.path = path;
    history.replaceState(null, '', `#/${path}`);
    await attempt(async () => {
      const check = await api<BoardCheck>('board/check', { body: request });
      if (current()) this.check = check;
    });
  }

  edit(change: (draft: Draft) => void): void {
    const draft = draftOf(this.request.position, this.box);
    change(draft);
    this.#advance(sketchOf(draft));
  }

  undo(): void {
    const position = this.earlier.at(-1);
    this.earlier = this.earlier.slice(0, -1);
    if (position) this.#show(position);
  }

  async analyse(): Promise<void> {
    const { request } = this;
    this.thinking = true;
    await attempt(async () => {
      const lines = await api<BoardLines>('board/analysis', { body: request });
      if (request === this.request) this.lines = lines;
    });
    this.thinking = false;
  }

  /** Makes a line's moves on the board. The cards that they turn up are left to be named. */
  async follow(moves: Move[]): Promise<void> {
    const { request } = this;
    await attempt(async () => {
      const after = await api<BoardRequest>('board/moves', { body: { ...request, moves } });
      if (request === this.request)
        this.#advance({ matchup: this.draft.matchup, ...after.position });
    });
  }

  close(): void {
    this.#closed = true;
  }

  #advance(position: Sketch) {
    this.earlier = [...this.earlier, this.request.position];
    this.#show(position);
  }

  #show(position: Sketch) {
    this.request = { ...this.request, position };
    this.lines = undefined;
    if (!this.request.game) remember(lastPosition, { position });
    void this.publish();
  }
}
