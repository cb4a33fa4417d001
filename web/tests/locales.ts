import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'smol-toml';

function flatten(table: object, prefix = ''): [string, string][] {
  return Object.entries(table).flatMap(([key, value]: [string, string | object]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** Every key of a language's files, with its text. */
export const stringsOf = (language: string) =>
  readdirSync(`../data/locales/${language}`).flatMap((file) =>
    flatten(parse(readFileSync(`../data/locales/${language}/${file}`, 'utf8'))),
  );
