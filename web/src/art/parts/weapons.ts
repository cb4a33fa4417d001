/** What a bust carries. Long arms go behind it; a sabre or a pistol goes in front. */
import type { Colour, Light } from '../drawing/palette';
import { at, fill, glow, line, rod, type Part } from '../drawing/shapes';

const fist = (colour: Colour): Part => [
  fill(colour, 'B-5.5-4 11 12 3.5'),
  line('shade', 'M-5-1H2M-5 2H2M-5 5H2'),
];

export const sabre = (light: Light, hand: Colour, x = 27, degrees = 12): Part =>
  at(
    x,
    35,
    1,
    degrees,
    fill('silver', 'B-2.4-12 4.8 26 1'),
    line('ink', 'M-2-9H2M-2-6.5H2'),
    fist(hand),
    glow(light, 'M0-14V-78', 3),
  );

export const rifle = at(
  32,
  8,
  1,
  12,
  rod('steel', 'M0-44V-20', 2.6),
  fill('slate', 'B-3.4-37 6.8 30 1.5B3-8 9 5'),
  fill('coal', 'B-4.5-12 9 42 1B-9-18 4 18 1.5'),
  line('ink', 'M0-33V-31M0-27V-25M0-21V-19', 2),
);

export const longRifle = at(
  32,
  8,
  1,
  10,
  rod('steel', 'M0-52V0', 2.4),
  fill('slate', 'B-2.4-54 4.8 7 1B-8-20 3.6 20 1.5'),
  fill('brown', 'M-3-26H3L5 30H-4Z'),
);

export const cannon = at(
  32,
  8,
  1,
  12,
  rod('steel', '|M0-46V0M4-44V0', 3),
  fill('coal', 'B-7.5-39 15 5 1B-8-18 16 48 2'),
  line('red', 'M-6-11H6', 2.4),
);

export const pistol = (hand: Colour, x = -34): Part =>
  at(
    x,
    30,
    1,
    x / 6,
    rod('steel', 'M0-38V-20', 2.4),
    fill('slate', 'M-2.6-41H2.6L1.8-32H-1.8Z'),
    fill('coal', `B-3.5-24 7 26 1B${x < 0 ? -7 : 3.6}-21 3.4 14 1.4`),
    fist(hand),
  );

export const staff = (colour: Colour): Part => [
  rod(colour, 'M31 50L39-44', 3),
  rod('silver', 'M38.2-34L39-44', 4.4),
];
