/** How each faction looks. Emblems and frames differ in outline, so that nothing rests on colour. */
export interface Look {
  /** Path data in a box from -50 to 50, filled by the even-odd rule. */
  emblem: string;
  /** For the emblem, and for lines and text on a dark ground. */
  tint: string;
  /** A ground for white text. */
  mid: string;
  /** The darkest ground. */
  deep: string;
  /** The CSS `clip-path` of a card's frame. The length `--cut` sets the size of its corners. */
  frame: string;
}

const near = (cuts: number) => `calc(var(--cut) * ${cuts})`;
const far = (cuts: number) => `calc(100% - var(--cut) * ${cuts})`;

/** Points that lead clockwise round a top left corner, in units of `--cut`. */
type Corner = [x: number, y: number][];

// prettier-ignore
const corners = {
  square: [[0, 0]],
  bevel: [[0, 1], [1, 0]],
  notch: [[0, 0.7], [0.7, 0.7], [0.7, 0]],
  taper: [[0, 1], [2.6, 0]],
} satisfies Record<string, Corner>;

function polygon(top: Corner, bottom: Corner): string {
  const points = [
    top.map(([x, y]) => `${near(x)} ${near(y)}`),
    top.map(([x, y]) => `${far(x)} ${near(y)}`).reverse(),
    bottom.map(([x, y]) => `${far(x)} ${far(y)}`),
    bottom.map(([x, y]) => `${near(x)} ${far(y)}`).reverse(),
  ];
  return `polygon(${points.flat().join(',')})`;
}

const rounded = (...radii: number[]) => `inset(0 round ${radii.map(near).join(' ')})`;

const looks = new Map<string, Look>(
  Object.entries({
    empire: {
      // A wedge of three blades, pointing down.
      emblem: 'M-11-30L0-44L11-30V26L0 48L-11 26ZM18-26L49-40L18 22ZM-18-26L-49-40L-18 22Z',
      tint: '#7fb8f5',
      mid: '#2f5f9c',
      deep: '#0d1e38',
      frame: polygon(corners.bevel, corners.bevel),
    },
    rebel: {
      // A flame with a spark in it.
      emblem:
        'M4-50C8-32 18-24 21-12Q28-18 28-27C48 2 42 48 0 48C-36 48-46 14-29-14Q-27-5-20-1C-24-22-10-38 4-50ZM0-4Q-3 15-19 19Q-3 23 0 41Q3 23 19 19Q3 15 0-4Z',
      tint: '#ff9a78',
      mid: '#b23525',
      deep: '#35100d',
      frame: rounded(1.33),
    },
    separatist: {
      // A diamond that has broken in two.
      emblem: 'M-2-50L6-42L-15 2H1L-10 36L-49-3ZM2 50L-1 47L14-7H-1L12-34L49 3Z',
      tint: '#cba6ff',
      mid: '#6238a6',
      deep: '#1f1138',
      frame: polygon(corners.notch, corners.notch),
    },
    republic: {
      // A sun that rises over steps.
      emblem:
        'M-24 18A24 24 0 0 1 24 18ZM0-48L8-13H-8ZM36-32L24-2L12-11ZM-36-32L-24-2L-12-11ZM50-1L31 18L27 4ZM-50-1L-31 18L-27 4ZM-46 24H46L40 33H-40ZM-28 39H28L22 48H-22Z',
      tint: '#ffd45e',
      mid: '#8f5f00',
      deep: '#2e1f02',
      frame: rounded(2.1, 2.1, 0, 0),
    },
    mandalorian: {
      // A shield with a visor's slit.
      emblem:
        'M0-48L41-37V6Q36 32 0 50Q-36 32-41 6V-37ZM-30-23V-11L-7-3L-5 30L0 34L5 30L7-3L30-11V-23L0-18Z',
      tint: '#6fe0c0',
      mid: '#14705c',
      deep: '#072822',
      frame: polygon(corners.square, corners.taper),
    },
    neutral: {
      // A ringed world.
      emblem:
        'M-30 13A33 33 0 0 1 26-21Q4 2-30 13ZM33-3A33 33 0 0 1-17 28Q12 17 33-3ZM-36 7Q-46 20-34 19Q4 8 33-19Q39-28 27-27Q54-37 48-20Q14 16-36 28Q-60 28-36 7Z',
      tint: '#d9cba4',
      mid: '#6f6650',
      deep: '#25221b',
      frame: rounded(0.22, 1.44),
    },
  }),
);

const custom: Look = {
  // A star.
  emblem: 'M0-46L14-16L48-12L23 11L30 45L0 28L-30 45L-23 11L-48-12L-14-16ZM0-12L-14 3L0 17L14 3Z',
  tint: '#ffa3d1',
  mid: '#9c2f6c',
  deep: '#330e23',
  frame: rounded(0),
};

/** The look of the faction with this id, or of the neutrals. All other ids share one more. */
export const lookOf = (faction: string): Look => looks.get(faction) ?? custom;

/** Makes each faction's id a class that sets its colours and its frame. */
export function dressFactions(): void {
  const sheet = new CSSStyleSheet();
  for (const [id, { tint, mid, deep, frame }] of looks) {
    sheet.insertRule(
      `.${id} { --tint: ${tint}; --mid: ${mid}; --deep: ${deep}; --frame: ${frame} }`,
    );
  }
  document.adoptedStyleSheets = [sheet];
}
