import type { Draft } from './types';

// Each set has an entry of its own in the browser's storage, so that opening one never touches another.

export interface Shelved {
  key: string;
  draft: Draft;
  updated: number;
}

const prefix = 'swdb.workshop.';

/** This page's own, which hold even where the browser stores nothing. */
const unstored = new Map<string, Shelved>();

export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

function stored(): Shelved[] {
  const sets: Shelved[] = [];
  try {
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(prefix))) {
      const set = parsed(localStorage.getItem(name));
      if (set?.draft?.cards && !unstored.has(set.key)) sets.push(set);
    }
  } catch {
    // Storage is off.
  }
  return sets;
}

function parsed(text: string | null): Shelved | undefined {
  try {
    return JSON.parse(text ?? '') as Shelved;
  } catch {
    return undefined;
  }
}

/** The last changed first. */
export const shelvedSets = () =>
  [...stored(), ...unstored.values()].sort((a, b) => b.updated - a.updated);

/** Returns whether it will outlast the page. */
export function shelve(key: string, draft: Draft): boolean {
  const set = { key, draft, updated: Date.now() };
  try {
    localStorage.setItem(prefix + key, JSON.stringify(set));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, set);
    return false;
  }
}

export function unshelve(key: string): void {
  if (stored().some((set) => set.key === key)) localStorage.removeItem(prefix + key);
  unstored.delete(key);
}
