import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';

function flatten(table: object, prefix = ''): [string, string][] {
  return Object.entries(table).flatMap(([key, value]: [string, string | object]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const stringsOf = (language: string) =>
  readdirSync(`../data/locales/${language}`).flatMap((file) =>
    flatten(
      (parse(readFileSync(`../data/locales/${language}/${file}`, 'utf8')).web as object) ?? {},
    ),
  );

const shape = (language: string) =>
  Object.fromEntries(
    stringsOf(language).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]),
  );

const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /(?<!\.test)\.(svelte|ts)$/.test(path))
  .map((path) => readFileSync(`src/${path}`, 'utf8'))
  .concat(readFileSync('site/index.html', 'utf8'))
  .join('\n');

const keys = stringsOf('en').map(([key]) => key.replace(/\.(one|other)$/, ''));

test.each(readdirSync('../data/locales').filter((language) => language !== 'en'))(
  'the language %s has the keys and placeholders that English has',
  (language) => expect(shape(language)).toEqual(shape('en')),
);

test('every key that the client asks for exists', () => {
  const asked = [...source.matchAll(/\bt\(\s*'([^']+)'/g)].map(([, key = '']) => key);
  expect(asked.filter((key) => !keys.includes(key))).toEqual([]);
});

test('every key is asked for, by name or by its table', () => {
  const used = (key: string) =>
    source.includes(`'${key}'`) || source.includes(`\`${key.replace(/\w+$/, '')}\${`);
  expect(keys.filter((key) => !used(key))).toEqual([]);
});
