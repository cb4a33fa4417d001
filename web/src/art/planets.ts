/** Planets are SVG pictures made of thresholded noise, as images so that each is painted once. */

/** A layer of noise: its colour, its grain across and down, and the share that it covers. */
type Layer = [colour: string, across: number, down: number, cover: number];

interface Planet {
  ground: string;
  air: string;
  layers: Layer[];
  feature?: keyof typeof features;
}

const land = (colour: string, cover = 0.5): Layer => [colour, 0.028, 0.034, cover];
const specks = (colour: string, cover = 0.3): Layer => [colour, 0.16, 0.16, cover];
const bands = (colour: string, cover = 0.5): Layer => [colour, 0.005, 0.075, cover];
const clouds = (cover = 0.3, colour = '#fff'): Layer => [colour, 0.022, 0.07, cover];

/** Drawn on the surface, under the shadow, or over the whole planet. */
const features = {
  caps: { surface: '<path d="M-30-33Q0-25 30-33V-45H-30M-30 36Q0 29 30 36V45H-30" fill="#fff"/>' },
  grid: {
    surface:
      '<g fill="none" stroke="#ffcf6e" stroke-width=".7"><circle cx="-10" cy="-8" r="13"/><circle cx="-10" cy="-8" r="6"/><circle cx="16" cy="16" r="9"/><circle cx="-18" cy="24" r="6"/><path d="M-40-20L40 30M-10-40V40M-40 12L40-22"/></g>',
  },
  station: {
    surface:
      '<g fill="none" stroke="#2b313b"><path d="M-40 2Q0 9 40 2" stroke-width="2"/><path d="M-40-24Q0-19 40-24M-40-11Q0-5 40-11M-40 15Q0 22 40 15M-40 27Q0 33 40 27" stroke-width=".4"/><circle cx="-12" cy="-15" r="11" fill="#6b7480"/><circle cx="-12" cy="-15" r="6" stroke-width=".5"/></g><circle cx="-12" cy="-15" r="2" fill="#8dff9a"/>',
  },
  ring: {
    over: '<path d="M-38-7C-62 2-46 12 0 12S62 2 38-7" fill="none" stroke="#f3e3c4" stroke-opacity=".75" stroke-width="3"/>',
  },
  moon: {
    over: '<circle cx="36" cy="-33" r="7" fill="#c9cfd8"/><circle cx="36" cy="-33" r="7" fill="url(#s)"/>',
  },
  suns: {
    over: '<circle cx="-41" cy="-34" r="5" fill="#fff3c2"/><circle cx="-30" cy="-43" r="3.5" fill="#ff9b54"/>',
  },
  rocks: {
    over: '<path d="M-47 14l5-4 4 5-5 4zM36 30l7-3 4 6-7 5zM38-28l5-4 4 5-4 3zM-38-36l4-2 2 4-4 2zM-30 39l5-1 1 5-5 1z" fill="#8d8479"/>',
  },
} satisfies Record<string, { surface?: string; over?: string }>;

// prettier-ignore
const planets: Record<string, Planet | undefined> = {
  lothal: { ground: '#3f86a8', air: '#a8dcf0', layers: [land('#c2b061', 0.62), land('#7e9a4d', 0.35), clouds()] },
  corellia: { ground: '#1c4f8f', air: '#7db7ff', layers: [land('#5b7a5c'), specks('#cfd6dc', 0.2), clouds()], feature: 'moon' },
  kessel: { ground: '#8a6a1f', air: '#e6d36a', layers: [land('#4a3512'), specks('#e0b53c'), clouds(0.25, '#c8d67a')] },
  kafrene: { ground: '#59524d', air: '#a39585', layers: [land('#2e2a29'), specks('#9c9084', 0.4), specks('#ffc46b', 0.12)], feature: 'rocks' },
  mustafar: { ground: '#ff7a1a', air: '#ff4a1f', layers: [land('#c9230c', 0.6), ['#1d0b0a', 0.06, 0.07, 0.62]] },
  'ord-mantell': { ground: '#6b4a94', air: '#f2a6dd', layers: [land('#b9788f'), clouds(0.42, '#ffd0ec')], feature: 'moon' },
  coruscant: { ground: '#343a52', air: '#ffc98a', layers: [land('#1c2033'), specks('#ffb84d', 0.26)], feature: 'grid' },
  'death-star': { ground: '#9aa3ae', air: '#55606e', layers: [['#78818d', 0.1, 0.4, 0.45]], feature: 'station' },
  endor: { ground: '#2c6e8f', air: '#a5ecc0', layers: [land('#2f7a35', 0.75), specks('#174a22', 0.4), clouds(0.22)] },
  rodia: { ground: '#1c8f7c', air: '#b6ff8f', layers: [land('#86b32f', 0.5), bands('#d6f0a0', 0.28)], feature: 'ring' },
  dantooine: { ground: '#356fa6', air: '#cfe6b0', layers: [land('#79a04a', 0.66), land('#a98bb8', 0.28), clouds(0.25)] },
  'mon-cala': { ground: '#0f5cc2', air: '#6fe0ff', layers: [land('#22b3d9', 0.4), specks('#e9f6d8', 0.1), clouds()] },
  dagobah: { ground: '#33422a', air: '#a9bd94', layers: [land('#5f6b34'), clouds(0.48, '#b5c2a8')] },
  bespin: { ground: '#e59a6b', air: '#ffd0a8', layers: [bands('#fbdcb4'), bands('#bd5f4c', 0.35)] },
  alderaan: { ground: '#2a74d0', air: '#b9e2ff', layers: [land('#4fa35a', 0.46), clouds(0.36)], feature: 'caps' },
  hoth: { ground: '#eef7ff', air: '#cfeaff', layers: [land('#a3c8e8', 0.45), specks('#7fa8d1', 0.22), clouds(0.35)] },
  jedha: { ground: '#b9744d', air: '#f0c7a6', layers: [land('#e2bb92'), specks('#74402c')], feature: 'ring' },
  tatooine: { ground: '#e2b36b', air: '#ffe1a6', layers: [land('#c08443'), bands('#f5dca6', 0.32)], feature: 'suns' },
  sullust: { ground: '#2b2733', air: '#7f9cff', layers: [land('#514a5e'), ['#ff8a2a', 0.05, 0.13, 0.24], specks('#3fd6d0', 0.12)] },
  'yavin-iv': { ground: '#1d6b6b', air: '#ff9d6b', layers: [land('#3f9440', 0.68), clouds(0.3, '#ffe9dc')], feature: 'moon' },
};

function hash(id: string): number {
  return [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99_991, 7);
}

/** A planet for a custom base, always the same for the same id. */
function derive(seed: number): Planet {
  const colour = (turn: number, light: number) => `hsl(${(seed + turn) % 360} 55% ${light}%)`;
  return {
    ground: colour(0, 38),
    air: colour(20, 75),
    layers: [(seed % 3 ? land : bands)(colour(70, 52)), clouds(0.25)],
    feature: ([undefined, 'ring', 'moon', 'caps'] as const)[seed % 4],
  };
}

function paint([colour, across, down, cover]: Layer, seed: number): string {
  const sharpness = down > across * 2 ? 6 : 16;
  const offset = 0.5 - sharpness * (0.75 - cover / 2);
  return `<filter id="n${seed}" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="${across} ${down}" numOctaves="5" seed="${seed}"/>
    <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ${sharpness} ${offset}"/>
    <feComposite in="SourceGraphic" operator="in"/></filter>
    <circle r="41" fill="${colour}" filter="url(#n${seed})"/>`;
}

/** The address of a base's picture. */
export function planetImage(id: string): string {
  const seed = hash(id);
  const { ground, air, layers, feature } = planets[id] ?? derive(seed);
  const { surface = '', over = '' }: { surface?: string; over?: string } = feature
    ? features[feature]
    : {};
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
    <radialGradient id="a"><stop offset=".76" stop-color="${air}" stop-opacity=".6"/><stop offset=".94" stop-color="${air}" stop-opacity="0"/></radialGradient>
    <radialGradient id="r"><stop offset=".75" stop-color="${air}" stop-opacity="0"/><stop offset="1" stop-color="${air}" stop-opacity=".55"/></radialGradient>
    <radialGradient id="s" cx=".3" cy=".27" r=".85"><stop stop-color="#fff" stop-opacity=".22"/><stop offset=".4" stop-color="#02030a" stop-opacity=".05"/><stop offset=".92" stop-color="#02030a" stop-opacity=".92"/></radialGradient>
    <clipPath id="c"><circle r="40"/></clipPath><circle r="50" fill="url(#a)"/>
    <g clip-path="url(#c)"><circle r="41" fill="${ground}"/>${layers.map((layer, index) => paint(layer, (seed % 900) + index)).join('')}${surface}</g>
    <circle r="40" fill="url(#r)"/><circle r="40.2" fill="url(#s)"/>
    <g transform="rotate(${feature === 'ring' ? -18 : 0})">${over}</g></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
