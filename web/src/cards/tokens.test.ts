import { expect, test } from 'vitest';
import { fold, tokenize } from './tokens';

test('cards and symbols are picked out of a sentence', () => {
  expect(tokenize('[[card:x-wing]] gives 3 [[icon:attack]].')).toEqual([
    { type: 'card', value: 'x-wing' },
    { type: 'text', value: ' gives 3 ' },
    { type: 'icon', value: 'attack' },
    { type: 'text', value: '.' },
  ]);
});

test('anything else is literal text', () => {
  const text = '<b>[[link:home]]</b> [[card:]]';
  expect(tokenize(text)).toEqual([{ type: 'text', value: text }]);
});

test('a search ignores case and accents', () => {
  expect(fold('Chirrut Îmwe, Halcón')).toBe('chirrut imwe, halcon');
});
