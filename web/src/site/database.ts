import type { Change, Head } from './orders';

/** A revision counts a game's writes, so that a tab can tell that another has written. */
export type Row = Head & { revision: number };

/** Another tab has changed the game since this one read it. */
export class Overtaken extends Error {}

/** Entry N takes the database from version N to N + 1. Add entries; never change one. */
const migrations: ((database: IDBDatabase) => void)[] = [
  (database) => {
    database.createObjectStore('games', { keyPath: 'id' });
    database.createObjectStore('moves'); // By [id, number].
  },
];

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB failed'));
  });
}

const movesOf = (id: string, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** The games in IndexedDB. Each call may fail as IndexedDB does. */
export class Database {
  #connection: IDBDatabase | undefined;

  rows(): Promise<Row[]> {
    return this.#transact('readonly', (games) => result<Row[]>(games.getAll()));
  }

  row(id: string): Promise<Row | undefined> {
    return this.#transact('readonly', (games) => result<Row | undefined>(games.get(id)));
  }

  whole(id: string): Promise<(Row & { moves: string[] }) | undefined> {
    return this.#transact('readonly', async (games, moves) => {
      const row = await result<Row | undefined>(games.get(id));
      return row && { ...row, moves: await result<string[]>(moves.getAll(movesOf(id))) };
    });
  }

  /** Writes all the changes or none. Each game must still be at its `revision`, 0 if it is new. */
  write(changes: (Change & { revision: number })[]): Promise<void> {
    return this.#transact('readwrite', async (games, moves) => {
      for (const change of changes) {
        const { id, revision } = change;
        const row = await result<Row | undefined>(games.get(id));
        if ((row?.revision ?? 0) !== revision) throw new Overtaken();
        if ('erased' in change) {
          games.delete(id);
          moves.delete(movesOf(id));
        } else {
          const { first_move, moves: added, ...head } = change;
          games.put({ ...head, cards: row?.cards ?? head.cards, revision: revision + 1 });
          moves.delete(movesOf(id, first_move));
          added.forEach((move, index) => moves.put(move, [id, first_move + index]));
        }
      }
    });
  }

  async #open(): Promise<IDBDatabase> {
    const request = indexedDB.open('swdb', migrations.length);
    request.onupgradeneeded = ({ oldVersion }) =>
      migrations.slice(oldVersion).forEach((migrate) => migrate(request.result));
    const connection = await result(request);
    // A newer page must be able to migrate it, and a phone may close it while the page sleeps.
    connection.onversionchange = connection.onclose = () => {
      connection.close();
      this.#connection = undefined;
    };
    return connection;
  }

  async #transact<T>(
    mode: IDBTransactionMode,
    work: (games: IDBObjectStore, moves: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    this.#connection ??= await this.#open();
    const transaction = this.#connection.transaction(['games', 'moves'], mode, {
      durability: 'strict',
    });
    const ended = new Promise<boolean>((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    try {
      const value = await work(transaction.objectStore('games'), transaction.objectStore('moves'));
      if (await ended) return value;
    } catch (failure) {
      if (!transaction.error) {
        transaction.abort();
        throw failure;
      }
    }
    throw transaction.error ?? new Error('IndexedDB failed');
  }
}
