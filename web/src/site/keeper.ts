import { Database, Overtaken, type Row } from './database';
import type { Change, Stored } from './orders';
import { status, unsaved, type Obstacle } from './status.svelte';

/** One change that does what `earlier` and then `later` do. */
export function merge(earlier: Change | undefined, later: Change): Change {
  if (!earlier || 'erased' in earlier || 'erased' in later) return later;
  const kept = earlier.moves.slice(0, Math.max(0, later.first_move - earlier.first_move));
  return {
    ...later,
    cards: earlier.cards,
    first_move: Math.min(earlier.first_move, later.first_move),
    moves: [...kept, ...later.moves],
  };
}

function obstacleOf(failure: unknown): Obstacle {
  if (failure instanceof Overtaken) return 'overtaken';
  const { name } = failure as Error;
  if (name === 'VersionError') return 'newer';
  return name === 'QuotaExceededError' ? 'full' : 'refused';
}

/** Keeps the engine's games in the database, which other tabs may write to as well. */
export class Keeper {
  readonly #database = new Database();
  /** Of the games as the engine has them. */
  readonly #revisions = new Map<string, number>();
  /** The games whose moves the engine has. */
  readonly #opened = new Set<string>();
  /** What could not be written. It goes along with the game's next change. */
  readonly #owed = new Map<string, Change>();

  get ids(): string[] {
    return [...this.#revisions.keys()];
  }

  /** The games, or the one game, that the database has in another state than the engine. */
  async news(only?: string): Promise<Stored[]> {
    try {
      const rows = only ? [await this.#database.row(only)] : await this.#database.rows();
      const found = new Map(rows.flatMap((row) => (row ? [[row.id, row]] : [])));
      const games: Stored[] = [];
      for (const id of only ? [only] : new Set([...found.keys(), ...this.ids])) {
        const row = found.get(id);
        if (row?.revision === this.#revisions.get(id) || this.#owed.has(id)) continue;
        const whole = this.#opened.has(id) || (!only && row?.awaits_bot);
        games.push(whole ? await this.open(id) : this.#note(id, row));
      }
      return games;
    } catch (failure) {
      // Play can go on without storage. The first write will tell the player.
      status.outdated = obstacleOf(failure) === 'newer';
      return [];
    }
  }

  /** A game with its moves. */
  async open(id: string): Promise<Stored> {
    const game = await this.#database.whole(id);
    this.#opened.add(id);
    return this.#note(id, game);
  }

  /**
   * False if another tab was first, so that the changes must be dropped. Where storage fails they
   * stand, since the game can go on in memory, and the player is told.
   */
  async write(changes: Change[]): Promise<boolean> {
    const merged = new Map<string, Change>();
    for (const change of changes) {
      merged.set(change.id, merge(merged.get(change.id) ?? this.#owed.get(change.id), change));
    }
    const revisionOf = (id: string) => this.#revisions.get(id) ?? 0;
    let obstacle: Obstacle | undefined;
    try {
      await this.#database.write(
        [...merged.values()].map((change) => ({ ...change, revision: revisionOf(change.id) })),
      );
    } catch (failure) {
      obstacle = obstacleOf(failure);
      // Moves that the table has shown are never dropped.
      if (obstacle === 'overtaken' && !changes.some(({ id }) => this.#owed.has(id))) return false;
    }
    for (const [id, change] of merged) {
      const erased = 'erased' in change;
      this.#opened.add(id);
      this.#owed.delete(id);
      if (obstacle && !erased) {
        this.#owed.set(id, change);
        unsaved.set(id, obstacle);
        continue;
      }
      unsaved.delete(id);
      if (erased) this.#revisions.delete(id);
      else this.#revisions.set(id, revisionOf(id) + 1);
    }
    return true;
  }

  #note(id: string, row: Row | undefined): Stored {
    if (row) this.#revisions.set(id, row.revision);
    else this.#revisions.delete(id);
    return row ?? { id, erased: true };
  }
}
