/** Heads and hair for a bust. The eyes are at y = -12, the chin at 12 and the shoulders at 26. */
import type { Colour } from '../drawing/palette';
import { fill, line, type Part } from '../drawing/shapes';

export const neck = (skin: Colour): Part => [
  fill(skin, '|M0 0H8.5V17L18 24V40H0'),
  fill('shade', '|M0 0H8.5V10Q5 16 0 17'),
];

/** A head with no features, for a mask or an alien's own. */
export const skull = (skin: Colour): Part =>
  fill(skin, '|M0-37C11-37 16-30 16-19L15.5-6Q14 3 8 9Q4 12 0 12');

const eyes = [
  line('white', '|M5.6-11.5Q8-12.4 10.6-11.8M6-11.3H10', 1.9),
  fill('umber', '|O7.8-11.9 1.4'),
  line('ink', '|M4.2-11.6Q7.5-14.4 12-12.3'),
];

const nose = fill('shade', 'M0-13L3-1.5L0 .5L-3-1L0-1.5Z');

export const face = (skin: Colour, brows: Colour = 'umber'): Part => [
  fill(skin, '|O16-10 2.5 5'),
  skull(skin),
  fill('shade', '|M2.5-15L13.5-17L13-13L3.5-11ZM15.5-7Q14 2 8 9Q12 1 12-3Z'),
  eyes,
  line(brows, '|M3.5-15.3L9-17.2L13-16.2', 1.7),
  nose,
  line('shade', '|M0 4.5H2L4.5 5M0 7.5H2', 1.2),
];

export const slenderFace = (skin: Colour, lips: Colour = 'rust'): Part => [
  fill(skin, '|M0-36C11-36 15.5-29 15.5-19L15-8Q13 2 6 8Q3 11 0 11'),
  fill('shade', '|M3-13Q8-17.5 13.5-14.5L12-12H4Z'),
  eyes,
  line('umber', '|M3.5-16Q9-19 13-16.5', 0.9),
  line('ink', '|M9-13.4L13-13'),
  nose,
  line(lips, '|M0 4.2L1.5 3.8L3.5 4.4Q2 5.4 0 5.4', 1.2),
];

export const hair = {
  cropped: (colour: Colour) => fill(colour, '|M0-40Q13-40 17-30Q18-22 16-13L14-17L13-27Q6-30 0-28'),
  receding: (colour: Colour) =>
    fill(colour, '|M0-39Q13-39 17-29Q18-21 16-12L14-18Q15-28 9-33Q4-33 0-29'),
  parted: (colour: Colour) => [
    fill(
      colour,
      'M-16-9Q-22-22-17-33Q-14-40-7-40Q3-44 12-39Q22-32 17-9L14-15L13-24Q2-22-7-30Q-13-27-14-17Z',
    ),
    line('shine', 'M-5-35Q3-38 12-32', 1.2),
  ],
  shaggy: (colour: Colour) => [
    fill(
      colour,
      'M-15-3L-21-5Q-19-12-21-21Q-20-41-2-41Q19-43 21-21Q19-12 21-5L15-3L14-18L9-26Q4-20-5-19L-3-23Q-8-19-14-18Z',
    ),
    line('shine', 'M7-35Q-4-36-13-27', 1.2),
  ],
  /** Drawn back from a middle parting. */
  swept: (colour: Colour) => [
    fill(colour, '|M0-39Q14-41 18-27Q20-16 15-6Q14-23 0-30'),
    line('shine', '|M4-35Q12-33 15-25'),
  ],
  /** Goes behind the neck. */
  long: (colour: Colour) => fill(colour, '|M0-38Q20-38 20-14Q20 2 24 12Q16 19 0 18'),
};

export const moustache = (colour: Colour): Part => fill(colour, '|M0 1Q5 0 8 5Q4 3.5 0 3.5');

export const beard = (colour: Colour): Part => [
  fill(colour, '|M0 7.5Q5 8 7 3Q13 1 15.5-8Q17 5 10 11Q5 17 0 17'),
  moustache(colour),
];

/** A hood, with the head that it holds. */
export const hooded = (colour: Colour, ...head: Part[]): Part => [
  fill(colour, '|M0-46Q16-43 23-26Q29-8 26 8L33 23Q16 34 0 36'),
  fill('ink', '|M0-33Q15-30 20-10Q21 9 0 25'),
  head,
  fill('shade', '|M0-30L17-24V-8Q12-20 0-21'),
  fill(colour, '|M0-46Q16-43 23-26Q25-16 21-4Q17-24 0-28'),
  line('shade', '|M25 10Q18 23 6 29', 1.6),
];

export const peakedCap = (colour: Colour): Part => [
  fill(colour, '|M0-44Q13-43 20-38L17.5-19H0'),
  fill(colour, '|M0-35L15-33L18-20H0'),
  fill('coal', '|M0-24Q12-24 18-20Q11-16 0-16.5'),
  fill('silver', 'O0-29.5 2.2'),
];

/** Two head-tails, which hang in front of the shoulders. */
export const headTails = (skin: Colour): Part => [
  fill(skin, '|M0-38Q14-47 23-33Q30-18 27 6Q25 26 27 46Q16 34 16 12L12-14H0'),
  line('shade', '|M19-8L27-11M18 3L27 1M18 14L25 13M20 25L25 24', 2),
];

/** Big, dark eyes. */
export const alienEyes = (colour: Colour): Part => [
  fill(colour, '|M4-9Q5-18 16-18Q18-8 9-7Z'),
  line('shine', '|M8-13Q10-15.5 13-15.5', 1.2),
];
