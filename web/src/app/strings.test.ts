import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringsOf as allStringsOf } from '../../tests/locales';

const stringsOf = (language: string) =>
  allStringsOf(language)
    .filter(([key]) => key.startsWith('web.'))
    .map(([key, text]) => [key.slice('web.'.length), text] as const);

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
