import { expect, test } from 'vitest';
import type { Field } from './types';
import { own, switched, unusedId, written } from './values';

const condition: Field = {
  key: 'if',
  name: '',
  type: 'variant',
  menu: 'condition',
  start: 'force',
};
const source: Field = { key: 'from', name: '', type: 'choices', start: 'discard', shown: true };
const draw: Field = { key: 'draw', name: '', type: 'number', start: 1, fields: [condition] };
const move: Field = {
  key: 'move',
  name: '',
  type: 'filter',
  start: 'any',
  fields: [source, condition],
};
const look: Field = { key: 'look', name: '', type: 'bare', start: true, fields: [condition] };

test('another effect keeps what it takes in the same way', () => {
  const table = { draw: 3, if: 'balance' };
  expect(switched(table, draw, { ...draw, key: 'force' })).toEqual({ force: 3, if: 'balance' });
  expect(switched(table, draw, move)).toEqual({ move: 'any', from: 'discard', if: 'balance' });
  expect(switched({ move: 'ship', from: 'row' }, move, draw)).toEqual({ draw: 1 });
});

test('a bare line is a word only while it is alone', () => {
  expect(written(look, { look: true })).toBe('look');
  expect(written(look, { look: true, if: 'force' })).toEqual({ look: true, if: 'force' });
});

test('ids are looked up as data, and new ones are unused', () => {
  expect(own({}, 'constructor')).toBeUndefined();
  expect(unusedId('card', ['card-1', 'card-3'])).toBe('card-2');
});
