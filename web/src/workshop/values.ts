import type { Field, Path, Table, Value } from './types';

export const isTable = (value: Value | undefined): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const tableOf = (value: Value | undefined): Table => (isTable(value) ? value : {});

export const itemsOf = (value: Value | undefined): Value[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

/** An id may be any word, `constructor` too. */
export const own = <T>(record: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** A copy with the key set or, with no value, left out. */
export function withKey<T>(record: Record<string, T>, key: string, value?: T): Record<string, T> {
  if (value !== undefined) return { ...record, [key]: value };
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

export function unusedId(stem: string, taken: string[]): string {
  let number = 1;
  while (taken.includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

export const startsWith = (path: Path, start: Path) =>
  start.every((step, index) => path[index] === step);

/** Whether a field is offered in a card of that kind, or under that timing. */
export const suits = (field: Field, places: string[]) =>
  field.only?.some((place) => places.includes(place)) ?? true;

/** A variant's value as a table. */
export const spelledOut = (value: Value | undefined): Table =>
  typeof value === 'string' ? { [value]: true } : tableOf(value);

/** The table of a variant as it is written. */
export const written = (line: Field, table: Table): Value =>
  line.type === 'bare' && Object.keys(table).length === 1 ? line.key : table;

/**
 * The table for a newly picked line of a menu. What the line before had, and this one takes in the
 * same way, stays: the amount, say, or the condition.
 */
export function switched(table: Table, from: Field | undefined, to: Field): Table {
  const alike = (one?: Field, other?: Field) =>
    one?.type === other?.type &&
    one?.most === other?.most &&
    one?.menu === other?.menu &&
    JSON.stringify(one?.options) === JSON.stringify(other?.options);
  const next: Table = { [to.key]: (from && alike(from, to) ? table[from.key] : null) ?? to.start };
  for (const field of to.fields ?? []) {
    if (field.key === from?.key || field.key === to.key) continue;
    const before = from?.fields?.find(({ key }) => key === field.key);
    const value =
      (alike(before, field) ? table[field.key] : null) ?? (field.shown ? field.start : null);
    if (value !== null) next[field.key] = value;
  }
  return next;
}
