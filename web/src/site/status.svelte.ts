import { SvelteMap } from 'svelte/reactivity';

/** Why a game cannot be saved. */
export type Obstacle = 'refused' | 'full' | 'newer' | 'overtaken';

interface Status {
  /** The share of the engine that has arrived. */
  progress: number;
  engine: 'loading' | 'running' | 'missing' | 'crashed';
  /** The stored games cannot be read, since a newer version has migrated them. */
  outdated: boolean;
  offlineReady: boolean;
  /** Switches to a new version that has arrived. */
  update: (() => void) | undefined;
}

export const status: Status = $state({
  progress: 0,
  engine: 'loading',
  outdated: false,
  offlineReady: false,
  update: undefined,
});

/** The games whose last moves live only in this page. */
export const unsaved = new SvelteMap<string, Obstacle>();
