import type { Bench } from '../bench.svelte';
import type { Field, Path, Value } from '../types';

/** Where in a draft a part of the form stands. */
export interface Site {
  bench: Bench;
  path: Path;
  /** The card's kind, and the keys of the tables above. */
  places: string[];
}

/** What each editor of one value takes. No value means that its key is left out. */
export interface Editor extends Site {
  field: Field;
  value: Value | undefined;
  onchange: (value?: Value) => void;
}

/** Past every limit that the service names, but short enough for any draft to be sent to it. */
export const longestInput = 500;
