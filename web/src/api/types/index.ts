/**
 * The contract between the browser and `swdb serve`. The client knows no rules, so every option,
 * reason and sentence about the game arrives through these types.
 *
 * - Every route that returns text takes `?lang=en|es`.
 * - A seat's token travels as `Authorization: Bearer TOKEN`. Without one a game shows its public
 *   view. So does a hot-seat token, unless the request names a seat with `?seat=FACTION`.
 * - A refusal is a 4xx or 5xx with a `Refusal` and changes nothing.
 * - Pages are addressed after the `#`, so the server serves only `/` and the files of `web/dist`.
 */

export type * from './basics';
export type * from './board';
export type * from './cards';
export type * from './challenges';
export type * from './career';
export type * from './puzzles';
export type * from './setup';
export type * from './clock';
export type * from './lobby';
export type * from './view';
export type * from './play';
export type * from './tutorial';
export type * from './study';
