/** What sets one planet apart from another of like colours. */
import { pathsOf, type Sketch } from '../drawing/sketch';
import type { Feature } from './paint';

const filled = (colour: string, sketch: Sketch) =>
  `<path d="${pathsOf(sketch).join('')}" fill="${colour}"/>`;

const traced = (colour: string, width: number, sketch: Sketch) =>
  `<path d="${pathsOf(sketch).join('')}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;

const ball = (colour: string, oval: Sketch) => filled(colour, oval) + filled('url(#s)', oval);

export const moon = (colour: string): Feature => ({ over: ball(colour, 'O36-33 8') });

/** The world that a moon goes round. */
export const giant = (colour: string): Feature => ({ behind: ball(colour, 'O-27-27 22.5') });

export const suns: Feature = {
  over: filled('#fff3c2', 'O-41-34 5') + filled('#ff9b54', 'O-30-43 3.5'),
};

export function ring(colour: string): Feature {
  const half = (sweep: number) =>
    `<g transform="rotate(-24)" fill="none" stroke="${colour}"><path d="M-50 0A50 13 0 0 ${sweep} 50 0" stroke-width="3.4" opacity=".85"/><path d="M-45 0A45 9 0 0 ${sweep} 45 0" opacity=".55"/></g>`;
  return { behind: half(1), over: half(0) };
}

export const rocks = (colour: string): Feature => ({
  over: filled(
    colour,
    'M-48 14L-43 10L-39 15L-44 19ZM36 30L43 27L47 33L40 38ZM38-28L43-32L47-27L43-24ZM-38-36L-34-38L-32-34L-36-32ZM-30 39L-25 38L-24 43L-29 44Z',
  ),
});

export const caps: Feature = {
  surface: filled('#fff', '|M0-28L7-30L13-28L19-32L30-33V-45H0M0 33L8 31L15 35L30 35V45H0'),
};

export const craters: Feature = {
  surface:
    traced('#fff5', 1, 'O-13-11 9O15 9 6O-15 19 5O13-21 4') +
    filled('#0005', 'O-14-12 9O14 8 6O-16 18 5O12-22 4'),
};

export const storm: Feature = {
  surface:
    filled('#fff4', 'O-7-4 17 12') +
    traced('#fffa', 2, 'M-6-4Q-4-8-10-8Q-16-5-11 0Q-2 3 2-4Q2-14-12-13Q-24-8-20 1Q-12 11 8 5'),
};

export const cityLights: Feature = {
  surface: traced(
    '#ffcf6e',
    0.7,
    'O-10-8 13O-10-8 6O16 16 9O-18 24 6M-40-20L40 30M-10-40V40M-40 12L40-22',
  ),
};

const bubbles = 'O-14-10 7O10 6 5O-8 18 4';
export const domes: Feature = {
  surface: filled('#dffcffa0', bubbles) + traced('#fff', 0.7, bubbles),
};

export const glints: Feature = {
  over: filled(
    '#fff',
    'M-22-34L-20-22L-8-20L-20-18L-22-6L-24-18L-36-20L-24-22ZM16 2L17 9L24 10L17 11L16 18L15 11L8 10L15 9Z',
  ),
};

export const beacon: Feature = {
  over: traced('#7fd0ff70', 6, 'M6-14L20-46') + traced('#eaf8ff', 2, 'M6-14L20-46'),
};

const city =
  'M-2 8Q6 2 16 1V-3H19V1H21V-6H24V1H27V-2H29V1Q40 2 46 8Q34 14 25 15L23 36H21L19 15Q10 14-2 8Z';
export const floatingCity: Feature = {
  over: traced('#6b3a30', 1.4, city) + filled('#fff4e6', city) + traced('#c98f78', 1, 'M1 8H43'),
};

export const battleStation: Feature = {
  surface:
    traced('#2b313b', 2, 'M-40 2Q0 9 40 2') +
    traced(
      '#2b313b',
      0.4,
      'M-40-24Q0-19 40-24M-40-11Q0-5 40-11M-40 15Q0 22 40 15M-40 27Q0 33 40 27',
    ) +
    filled('#6b7480', 'O-12-15 11') +
    traced('#2b313b', 0.8, 'O-12-15 11O-12-15 6') +
    filled('#8dff9a', 'O-12-15 2'),
};

/** The outline of a world that has lost a piece, and the `debris` that is left of it. */
export const shattered = 'M38-12A40 40 0 1 0-2 40L3 28L-2 18L9 14L12 2L24 1L28-9Z';
export const debris = (colour: string): Feature => ({
  over: filled(
    colour,
    'M17 16L27 10L33 18L26 27L18 25ZM36 2L43-1L45 7L39 9ZM10 33L18 32L19 40L11 42ZM34 27L40 25L41 32L35 33ZO27 37 2O43 17 1.6O10 23 1.4',
  ),
});

/** The outline of two asteroids, and the town that is the `bridge` between them. */
export const twinRocks =
  'M-40-20L-32-34L-12-44L10-43L28-34L33-22L20-13L2-15L-14-9L-32-11ZM-30 22L-16 13L2 16L20 10L38 15L40 26L26 39L2 45L-20 38Z';
const towers = 'M-18-12V16M-9-13V16M0-17V18M9-16V15M17-15V13';
export const bridge: Feature = {
  behind:
    traced('#8b98ab', 4.5, towers) +
    traced('#59657a', 2, 'M-24-2H23M-22 6H25') +
    `<g stroke-dasharray="1 3.5">${traced('#ffd98a', 1.5, towers)}</g>`,
};

/** The outline of a ring-shaped station, and the `innerSun` that it goes round. */
export const hoop =
  'M-42 21A47 27-27 0 1 42-21A47 27-27 0 1-42 21ZM-34 20A39 17-27 0 0 36-15A39 17-27 0 0-34 20Z';
export const innerSun: Feature = {
  over:
    filled('#ffd98a30', 'O1 2 14') + filled('#ffd98a70', 'O1 2 10') + filled('#fff6d8', 'O1 2 6.5'),
};
