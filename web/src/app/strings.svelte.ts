import { api, Refused } from '../api/client';
import type { Strings } from '../api/types';
import { settings, type Language } from './settings.svelte';

let loaded = $state.raw<{ language: Language; strings: Strings }>();
/** Replies add to these, so it does not matter in which order they arrive. */
const known: Partial<Record<Language, Strings>> = {};

async function learn(path: string): Promise<Strings> {
  const strings = (known[settings.language] ??= {});
  return Object.assign(strings, await api<Strings>(path));
}

/** The language whose strings have arrived. */
export const spoken = () => loaded?.language;

export async function loadStrings(): Promise<void> {
  const { language } = settings;
  const strings = await learn('strings');
  if (language === settings.language) loaded = { language, strings };
}

/** Adds a table that comes with its screen, as the first load leaves it out. */
export const loadWords = (table: string) => learn(`strings/${table}`);

/** The string `web.KEY` with its `{placeholders}` filled. A `count` picks among plural forms. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const strings = loaded?.strings ?? {};
  const form = values.count === 1 ? 'one' : 'other';
  const text = strings[`web.${key}`] ?? strings[`web.${key}.${form}`] ?? key;
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    String(values[name] ?? placeholder),
  );
}

/** Why a request failed, for a player to read. */
export function explain(failure: unknown): string {
  return failure instanceof Refused ? failure.message : t('error.unreachable');
}
