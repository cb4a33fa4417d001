import type { FactionId, RichText } from './basics';
import type { Box, FactionName } from './cards';

/** `GET /api/strings`: the keys of the locale files that start with `web.`, flat and dotted. */
export type Strings = Record<string, string>;

export type OptionValue = string | number | boolean;

/** `preset`, and any options that differ from it. */
export type Rules = Record<string, OptionValue>;

export interface Matchup {
  /** The first starts. */
  factions: [FactionId, FactionId];
  /** The id of the box whose neutral cards are used. */
  neutrals: string;
}

/** `GET /api/setup`: what a new game may be. */
export interface Setup {
  /** The default comes first. `values` has every option. */
  presets: { id: string; name: string; help: string; values: Record<string, OptionValue> }[];
  options: {
    id: string;
    name: string;
    /** `help` explains the value in one line. */
    values: { value: OptionValue; name: string; help: string }[];
  }[];
  /** Weakest first. */
  bots: { id: string; name: string; help: string }[];
  default_bot: string;
  /** That of a game that names none, and what its factions are called. */
  matchup: Matchup;
  factions: Record<FactionId, FactionName>;
  /** Empty if the server has a card file, whose match-up is then the only one on offer. */
  boxes: Box[];
}

/**
 * `POST /api/rules` with `{rules: Rules, matchup?: Matchup}`: the rules in prose, as those options
 * and cards make them. `POST /api/games/ID/rules` has that game's cards.
 */
export interface RulesPage {
  sections: { title: string; paragraphs: RichText[] }[];
}

/** `GET /api/sharing`: how other devices reach this server. */
export interface Sharing {
  /** What links start with, without a final slash: `--public-url`, or the local network address. */
  origin: string;
  /** Only this machine can connect, so a link will not work for a friend. */
  loopback: boolean;
}

/** `POST /api/qr` with `{text}`: the code's rows, with `1` for a dark module and `0` for a light. */
export interface QrCode {
  rows: string[];
}
