/** What a bust wears. Each goes over the neck and under the head. */
import type { Colour } from '../drawing/palette';
import { fill, line, type Part } from '../drawing/shapes';

export const shirt = (colour: Colour): Part =>
  fill(colour, '|M0 31L10 18Q20 23 33 26Q43 29 46 52H0');

export const tunic = (colour: Colour, collar = colour): Part => [
  fill(colour, '|M0 20L10 17Q20 23 33 26Q43 29 46 52H0'),
  line('shade', '|M33 28Q31 38 34 52'),
  fill(collar, '|M0 17L10 12L11.5 21L0 26'),
];

export const vest = (colour: Colour): Part =>
  fill(colour, '|M12 18Q20 22 31 25Q29 38 34 52H12Q15 34 12 18Z');

export const jacket = (colour: Colour, lapels = colour): Part => [
  fill(colour, '|M11 17Q20 23 33 25Q44 29 47 52H10Q15 34 11 17Z'),
  fill(lapels, '|M11 12L23 21L19 27L22 31L12 42Q14 28 11 12Z'),
];

export const robe = (inner: Colour, outer: Colour): Part => [
  shirt(inner),
  fill(inner, 'M-10 16L12 43L8 49L-14 21ZM10 16L14 21L-8 49L-12 43Z'),
  fill(outer, '|M14 16Q24 18 35 25Q45 30 48 52H17Q20 32 14 16Z'),
  line('shade', '|M22 22Q28 34 26 52', 1.5),
];

/** Goes behind everything else. */
export const cape = (colour: Colour): Part => fill(colour, '|M0 12H16L38 21Q48 26 49 52H0');

export const scarf = (colour: Colour): Part => [
  fill(colour, '|M0 15L12 9Q19 14 20 22Q12 33 0 35'),
  line('shade', 'M-14 17Q0 28 15 15M-13 24Q0 33 12 25', 1.3),
];

export const armour = (plates: Colour, shoulders = plates, suit: Colour = 'coal'): Part => [
  tunic(suit),
  fill(plates, '|M0 28Q10 28 17 22L27 25L29 52H0'),
  fill(shoulders, '|M30 25Q45 25 48 46L32 48Z'),
  line('shade', '|M0 33V42L10 45L26 41', 1.2),
];

export const pauldron = (colour: Colour): Part =>
  fill(colour, 'M-13 19L-42 20Q-49 28-47 37L-20 35Z');

export const bandolier = (colour: Colour): Part => [
  fill(colour, 'M20 21L30 24L-2 54H-16Z'),
  line('silver', 'M18 27L23 31M12 33L17 37M5 39L10 43', 3),
];

/** A uniform with a plaque of `pips` squares a row. */
export function uniform(colour: Colour, pips: number): Part {
  const row = (y: number) =>
    Array.from({ length: pips }, (_, pip) => `B${27 - pip * 4} ${y} 3.2 3.6`).join('');
  return [
    tunic(colour),
    line('shade', 'M0 26L-20 29V52', 1.2),
    line('silver', '|M30 28V24', 1.6),
    fill('red', row(32)),
    fill('blue', row(36.5)),
  ];
}
