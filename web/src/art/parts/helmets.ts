import type { Colour } from '../drawing/palette';
import { fill, line, rod, type Part } from '../drawing/shapes';

export const trooperHelmet = (shell: Colour): Part => [
  fill(shell, '|M0-42C14-42 21-33 21-20L22-5Q28 2 25 10Q21 17 11 17Q6 20 0 20'),
  fill(
    'ink',
    '|M0-22.5H21V-20H0M2.5-17H17.5Q18-10 13-8.5Q7-10.5 2.5-15ZM0-5.5L10 2L9.5 4L0-1.5M0 8L3.5 10L4.5 17H0',
  ),
  fill('slate', '|O11 12.5 2.8M15-4.5L19-7V-3L16-1Z'),
  line('shade', '|M22-4Q16 1 12 7L6 8', 1.4),
  line('shine', 'M-15-29Q-12-36-5-38', 2),
];

/** A smooth helmet with a T for a visor. */
export const visorHelmet = (shell: Colour, trim: Colour, cheeks: Colour = 'shade'): Part => [
  fill(trim, '|B19-20 4.5 22 1.5'),
  fill(shell, '|M0-42C13-42 20-33 20-20L21 11Q11 17 0 18'),
  fill(trim, '|M0-21H20V-9L7-5L6 17L0 18'),
  fill(cheeks, '|M19-5Q11-3 9.5 12Q14 3 19.5 2Z'),
  fill('ink', '|M0-17.5H18V-12.5L3.5-9L2.8 17.5H0'),
  line('shine', 'M-15-28Q-12-36-5-38', 2),
];

export const rangefinder: Part = [
  rod('steel', 'M-22.5-14V-43', 1.8),
  fill('coal', 'B-24-47 10 4.5 1'),
];

/** Open at the face, so it goes over one. */
export const flightHelmet = (shell: Colour, stripe: Colour, visor: Colour): Part => [
  fill(shell, '|M0-43Q21-42 22-18L23-2Q21 6 14 8L14.5-20H0'),
  fill(stripe, '|M0-44H4V-21H0O19-7 2.4 5'),
  fill(visor, '|M0-20H16Q17-8 10-7Q4-7 2-11H0'),
  line('shine', 'M-13-17H-6', 1.6),
  line('coal', '|M14 6Q8 13 0 13', 2),
];

/** A clone's helmet; `markings` go between the shell and the visor. */
export const cloneHelmet = (crest: Colour, ...markings: Part[]): Part => [
  fill('white', '|M0-42C13-42 20-33 20-20L21-5Q26 3 23 11Q19 17 10 17Q5 20 0 20'),
  fill(crest, '|M0-47H2L3-24H0'),
  markings,
  fill('ink', '|M0-22H20V-20H0M0-17H18L16-11.5L4-9.5L2.5-1L6 5H0M0 13H4L5 16H0'),
  fill('slate', '|O13 12 2.8'),
  line('shade', '|M21-5Q13-3 11 6', 1.6),
  line('shine', 'M-15-29Q-13-35-7-38', 2),
];
