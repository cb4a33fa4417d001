import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import type { Card } from '../api/types';
import { svgOf } from './drawing/picture';
import { pathsOf } from './drawing/sketch';
import { lookOf } from './factions';
import { cardPictures, genericPictures, pictureOf } from './pictures';
import { planetImage, planets } from './planets';

const folder = new URL('../../../data/cards/', import.meta.url);
const builtIn = readdirSync(folder)
  .filter((name) => name.endsWith('.toml'))
  .map((name) => parse(readFileSync(new URL(name, folder), 'utf8')))
  .flatMap((set) => Object.entries((set.cards ?? {}) as Record<string, Partial<Card>>))
  .map(([id, card]) => ({ ...card, id }));

const expectAllDifferent = (values: unknown[]) =>
  expect(values.filter((value, index) => values.indexOf(value) !== index)).toEqual([]);

describe('the built-in cards', () => {
  test('each have art of their own', () => {
    const lacking = builtIn.filter(
      ({ id, kind }) => !(kind === 'base' ? planets : cardPictures).has(id),
    );
    expect(builtIn.length).toBeGreaterThanOrEqual(82);
    expect(lacking.map(({ id }) => id)).toEqual([]);
  });

  test('share no picture and no planet', () => {
    expectAllDifferent([...cardPictures.values(), ...Object.values(genericPictures)].map(svgOf));
    expectAllDifferent([...planets.values()].map((planet) => JSON.stringify(planet)));
  });

  test('are posed as capital ships if, and only if, they are ships', () => {
    const misposed = builtIn.filter(
      ({ id, kind }) => (kind === 'ship') !== (cardPictures.get(id)?.pose === 'capital'),
    );
    expect(misposed.map(({ id }) => id)).toEqual([]);
  });
});

describe('a custom card', () => {
  test.each([
    ['unit', ['trooper'], 1, 'trooper'],
    ['unit', ['droid', 'fighter'], 1, 'fighter'],
    ['unit', ['trooper', 'droid'], 1, 'droid'],
    ['unit', ['ewok', 'jedi'], 1, 'jedi'],
    ['unit', ['ewok'], 1, 'agent'],
    ['ship', ['fighter'], 1, 'warship'],
    ['ship', [], 0, 'freighter'],
  ] as const)(
    'that is a %s with traits %j and attack %i is drawn as "%s"',
    (kind, ids, attack, name) => {
      const traits = ids.map((id) => ({ id, name: id }));
      expect(pictureOf({ id: 'mine', kind, traits, attack })).toBe(genericPictures[name]);
    },
  );

  test('may have an id that every object has as a property', () => {
    const id = 'constructor';
    expect(pictureOf({ id, kind: 'unit', traits: [], attack: 0 })).toBe(genericPictures.agent);
    expect(planetImage(id)).not.toContain('undefined');
    expect(lookOf(id)).toBe(lookOf('ewoks'));
  });
});

describe('the factions', () => {
  const ids = ['empire', 'rebel', 'separatist', 'republic', 'mandalorian', 'neutral', 'custom'];

  test.each(['emblem', 'frame', 'tint'] as const)('each have their own %s', (key) => {
    expectAllDifferent(ids.map((id) => lookOf(id)[key]));
  });

  /** Relative luminance and contrast, as WCAG 2 defines them. */
  const luminance = (colour: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0);
  const contrast = (light: string, dark: string) =>
    (luminance(light) + 0.05) / (luminance(dark) + 0.05);

  test.each(ids)('%s has colours in which text can be read', (id) => {
    const { tint, mid, deep } = lookOf(id);
    expect(contrast('#ffffff', mid)).toBeGreaterThan(4.5);
    expect(contrast(tint, deep)).toBeGreaterThan(4.5);
  });
});

describe('a sketch', () => {
  test('is mirrored across, not down', () => {
    expect(pathsOf('|M0-4H2.5V3Q1 .5-1 2')).toEqual([
      'M0 -4H2.5V3Q1 0.5 -1 2M0 -4H-2.5V3Q-1 0.5 1 2',
    ]);
  });

  test('gives each piece a path, and keeps ovals clockwise in the mirror', () => {
    expect(pathsOf('|O5 0 2M0 0L1 1')).toEqual([
      'M3 0a2 2 0 0 1 4 0a2 2 0 0 1 -4 0ZM-7 0a2 2 0 0 1 4 0a2 2 0 0 1 -4 0Z',
      'M0 0L1 1M0 0L-1 1',
    ]);
  });
});
