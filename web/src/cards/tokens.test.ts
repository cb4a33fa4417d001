import { expect, test } from 'vitest';
import { tokenize } from './tokens';

test('cards and symbols are picked out of a sentence', () => {
  expect(tokenize('[[card:x-wing]] gives 3 [[icon:attack]].')).toEqual([
    { type: 'card', value: 'x-wing' },
    { type: 'text', value: ' gives ' },
    { type: 'icon', value: 'attack', before: '3 ', after: '.' },
  ]);
});

test('a card that is not known stays as it was typed', () => {
  const text = 'Call [[card:nobody]].';
  expect(tokenize(text, () => false)).toEqual([{ type: 'text', value: text }]);
});

test('anything else is literal text', () => {
  const text = '<b>[[link:home]]</b> [[card:]]';
  expect(tokenize(text)).toEqual([{ type: 'text', value: text }]);
});
