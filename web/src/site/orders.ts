// What the page and src/wasm/browser_host.cpp say to each other.

/** A game in the texts that the service stores of it, less its moves. */
export interface Head {
  id: string;
  cards: string;
  seating: string;
  head: string;
  awaits_bot: boolean;
}

export interface Erased {
  id: string;
  erased: true;
}

/** Its `moves` stand in for all from `first_move` on. Only a game's first change has `cards`. */
export type Change = (Head & { first_move: number; moves: string[] }) | Erased;

/** A game as the database has it. */
export type Stored = (Head & { moves?: string[] }) | Erased;

/** `uptime` is in milliseconds. Without it, the last one stands. */
export type Order = Instruction & { uptime?: number };

type Instruction =
  | {
      type: 'request';
      method: string;
      target: string;
      /** By name in lower case. */
      headers: Record<string, string>;
      body: string;
      /** The number of the socket that it opens, if it asks for one. */
      socket?: number;
    }
  | { type: 'say'; socket: number; text: string }
  | { type: 'close'; socket: number }
  | { type: 'update'; games: Stored[] }
  /** Do one short job: a slice of a bot's turn or of a review. */
  | { type: 'work' }
  /** End the games whose time has run out. */
  | { type: 'tick' };

export interface Outcome {
  reply?: { status: number; headers: Record<string, string>; body: string };
  /** Give the order again after an `update` with this game's moves. */
  needs?: string;
  /** To be stored before anybody sees the reply or the messages. */
  changes: Change[];
  messages: { socket: number; text: string }[];
  problems: string[];
  has_work: boolean;
  /** Give a `tick` in a second or so. */
  clock_runs: boolean;
}

export type Engine = (order: Order) => Promise<Outcome>;

/** What Emscripten makes of src/wasm/worker/main.cpp. */
export interface EngineModule {
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _swdb_carry_out(order: number): number;
  _free(pointer: number): void;
}

export function carryOut(module: EngineModule, order: Order): Outcome {
  const text = module.stringToNewUTF8(JSON.stringify(order));
  const outcome = module.UTF8ToString(module._swdb_carry_out(text));
  module._free(text);
  return JSON.parse(outcome) as Outcome;
}
