import type { RichText } from './basics';

/** `GET /api/strings`: the keys of the locale files that start with `web.`, flat and dotted. */
export type Strings = Record<string, string>;

export type OptionValue = string | number | boolean;

/** `preset`, and any options that differ from it. */
export type Rules = Record<string, OptionValue>;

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
}

/**
 * `POST /api/rules` with `{rules: Rules}`: the rules in prose, as those options make them.
 * `POST /api/games/ID/rules` names the sides as that game's cards do.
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
