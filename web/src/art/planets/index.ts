import {
  battleStation,
  beacon,
  bridge,
  caps,
  cityLights,
  craters,
  debris,
  domes,
  floatingCity,
  giant,
  glints,
  hoop,
  innerSun,
  moon,
  ring,
  rocks,
  shattered,
  storm,
  suns,
  twinRocks,
} from './features';
import { svgOf, type Layer, type Planet } from './paint';

const land = (colour: string, cover = 0.5): Layer => [colour, 0.028, 0.034, cover];
const specks = (colour: string, cover = 0.3): Layer => [colour, 0.24, 0.24, cover];
const bands = (colour: string, cover = 0.5): Layer => [colour, 0.005, 0.075, cover];
const clouds = (cover = 0.3, colour = '#fff'): Layer => [colour, 0.022, 0.07, cover];

/** The built-in bases, by card id. */
// prettier-ignore
export const planets = new Map(Object.entries<Planet>({
  lothal: { ground: '#3f86a8', air: '#a8dcf0', layers: [land('#c2b061', 0.62), land('#7e9a4d', 0.35), clouds()] },
  corellia: { ground: '#1c4f8f', air: '#7db7ff', layers: [land('#5b7a5c'), specks('#cfd6dc', 0.2), clouds()], features: [moon('#c9cfd8')] },
  kessel: { ground: '#8a6a1f', air: '#e6d36a', layers: [land('#4a3512'), specks('#e0b53c'), clouds(0.25, '#c8d67a')] },
  kafrene: { ground: '#6b625a', layers: [land('#3a3432'), specks('#a5988a', 0.4)], outline: twinRocks, features: [bridge] },
  mustafar: { ground: '#ff7a1a', air: '#ff4a1f', layers: [land('#c9230c', 0.6), ['#1d0b0a', 0.06, 0.07, 0.62]] },
  'ord-mantell': { ground: '#6b4a94', air: '#f2a6dd', layers: [land('#b9788f'), clouds(0.42, '#ffd0ec')], features: [moon('#c9cfd8')] },
  coruscant: { ground: '#343a52', air: '#ffc98a', layers: [land('#1c2033'), specks('#ffb84d', 0.26)], features: [cityLights] },
  'death-star': { ground: '#9aa3ae', air: '#55606e', layers: [['#78818d', 0.1, 0.4, 0.45]], features: [battleStation] },
  endor: { ground: '#2c6e8f', air: '#a5ecc0', layers: [land('#2f7a35', 0.75), specks('#174a22', 0.4), clouds(0.22)], features: [giant('#8fa9c9')] },
  rodia: { ground: '#1c8f7c', air: '#b6ff8f', layers: [land('#86b32f', 0.5), bands('#d6f0a0', 0.28)], features: [domes] },

  dantooine: { ground: '#356fa6', air: '#cfe6b0', layers: [land('#79a04a', 0.66), land('#a98bb8', 0.28), clouds(0.25)] },
  'mon-cala': { ground: '#0f5cc2', air: '#6fe0ff', layers: [land('#22b3d9', 0.4), specks('#e9f6d8', 0.1), clouds()] },
  dagobah: { ground: '#33422a', air: '#a9bd94', layers: [land('#5f6b34'), clouds(0.48, '#b5c2a8')] },
  bespin: { ground: '#e59a6b', air: '#ffd0a8', layers: [bands('#fbdcb4'), bands('#bd5f4c', 0.35)], features: [floatingCity] },
  alderaan: { ground: '#2a74d0', air: '#b9e2ff', layers: [land('#4fa35a', 0.46), clouds(0.36)], features: [caps] },
  hoth: { ground: '#eef7ff', air: '#cfeaff', layers: [land('#a3c8e8', 0.45), specks('#7fa8d1', 0.22), clouds(0.35)] },
  jedha: { ground: '#b9744d', air: '#f0c7a6', layers: [land('#e2bb92'), specks('#74402c')], features: [ring('#f3e3c4')] },
  tatooine: { ground: '#e2b36b', air: '#ffe1a6', layers: [land('#c08443'), bands('#f5dca6', 0.32)], features: [suns] },
  sullust: { ground: '#2b2733', air: '#7f9cff', layers: [land('#514a5e'), ['#ff8a2a', 0.05, 0.13, 0.24], specks('#3fd6d0', 0.12)] },
  'yavin-iv': { ground: '#1d6b6b', air: '#a8f0c8', layers: [land('#3f9440', 0.68), clouds(0.3, '#ffe9dc')], features: [giant('#e2602f')] },

  xorrn: { ground: '#7a4b3a', air: '#d9a184', layers: [land('#45302e'), specks('#ff9d4a', 0.16)], features: [craters] },
  dac: { ground: '#0a4f86', air: '#58f0e0', layers: [land('#18a6a6', 0.45), specks('#ffb3a0', 0.14), clouds(0.2)], features: [moon('#bfe3e0')] },
  onderon: { ground: '#2f6f86', air: '#d7e8a0', layers: [land('#6f8f2f', 0.7), land('#b08a4a', 0.3), clouds(0.22)], features: [giant('#4f8a5a')] },
  'cato-neimoidia': { ground: '#6e7d3c', air: '#f5e6a8', layers: [land('#b99a4a'), bands('#f3ecd0', 0.46)] },
  felucia: { ground: '#2f9a6a', air: '#e5ff7a', layers: [land('#c9d63a', 0.45), specks('#ff6fa8', 0.3), specks('#45d8ff', 0.22)] },
  'lola-sayu': { ground: '#ffd83a', air: '#c58cff', layers: [['#4b2a7a', 0.05, 0.06, 0.7], land('#2b1848', 0.35)], outline: shattered, features: [debris('#7a52b0')] },
  'mustafar-separatist': { ground: '#2a0f0d', air: '#ff6a2a', layers: [bands('#a81e0a', 0.42), ['#ffa02a', 0.04, 0.11, 0.28]], features: [giant('#5f86b8')] },
  serenno: { ground: '#27456e', air: '#c7b4ff', layers: [land('#2f6a58', 0.6), clouds(0.32, '#d9ccff')], features: [moon('#e6dcff'), caps] },
  geonosis: { ground: '#c8602e', air: '#ffb27a', layers: [land('#8f3a1e'), specks('#e9a064')], features: [ring('#e0a878')] },
  mygeeto: { ground: '#8d97a8', air: '#dfe6f5', layers: [land('#4c566b'), specks('#f2f7ff', 0.36), specks('#ffd27a', 0.12)], features: [caps] },

  rishi: { ground: '#7d8794', air: '#aab6c8', layers: [land('#525b69'), specks('#a9b2be')], features: [craters, giant('#3f9a9a')] },
  anaxes: { ground: '#3a4f8a', air: '#ffb0a0', layers: [land('#a8553f', 0.56), clouds(0.26)], features: [ring('#aebfdc')] },
  kashyyyk: { ground: '#17707f', air: '#b4f0a0', layers: [land('#1f5f22', 0.62), specks('#69a83a', 0.32), clouds(0.28)], features: [moon('#d9b98a')] },
  naboo: { ground: '#1f86d6', air: '#c4f0ff', layers: [land('#62bd4a', 0.54), clouds(0.3)], features: [moon('#f2efe0')] },
  christophsis: { ground: '#12808f', air: '#8ffff0', layers: [land('#0b4a66'), specks('#8ff5e6', 0.34)], features: [rocks('#7fdcd6')] },
  ilum: { ground: '#bcd2f0', air: '#9fc0ff', layers: [land('#5a74b8', 0.44), specks('#fff', 0.36)], features: [caps, glints] },
  kamino: { ground: '#1b3554', air: '#9db8d6', layers: [land('#2f5a7d'), clouds(0.44, '#b9c6d6')], features: [storm] },
  'rodia-republic': { ground: '#3f7a3a', air: '#e2f59a', layers: [land('#1f6f6a', 0.45), clouds(0.36, '#eef5b8')], features: [domes, moon('#c8d6a8')] },
  'coruscant-republic': { ground: '#7f8aa6', air: '#cfe0ff', layers: [land('#565f7d'), specks('#e9d6b0', 0.3), clouds(0.2)], features: [cityLights, moon('#c9cfd8')] },
  ryloth: { ground: '#c98f5a', air: '#ffd6b0', layers: [land('#8a4f4a', 0.48), land('#6f7d45', 0.26), clouds(0.2, '#ffe6d0')] },

  'concord-dawn': { ground: '#8a7a9a', air: '#d6b8f0', layers: [land('#b98a5a'), specks('#4a3a56')], outline: shattered, features: [debris('#a08a86')] },
  mandalore: { ground: '#8fa39f', air: '#c8f0e0', layers: [land('#3f5a5a', 0.5), specks('#6fe0b0', 0.2), clouds(0.34, '#dfe6ea')], features: [storm] },
  concordia: { ground: '#5d6e5a', air: '#b8ccb0', layers: [land('#8a8470'), specks('#2f4030')], features: [craters, giant('#d6d2c0')] },
  nevarro: { ground: '#4a4644', air: '#c9b8a8', layers: [land('#7d756c'), ['#ff5a1f', 0.03, 0.12, 0.2], clouds(0.22, '#bdb5ad')] },
  'tatooine-mandalorian': { ground: '#d6914f', air: '#ffc48f', layers: [bands('#f0c98a', 0.45), land('#9a5a34', 0.34)], features: [suns, craters] },
  trask: { ground: '#24565e', air: '#9fd0c8', layers: [land('#3f8079', 0.45), specks('#1c2a2c', 0.24), clouds(0.36, '#c2d0d0')], features: [giant('#a070b8')] },
  tython: { ground: '#2f6fa0', air: '#d0f0e8', layers: [land('#8a9a52', 0.62), specks('#56663a'), clouds(0.24)], features: [beacon] },
  'arvala-vii': { ground: '#b8865f', air: '#ecd0b0', layers: [bands('#7d4f38', 0.4), specks('#dcb88f', 0.36)], features: [moon('#d9c2a8')] },
  'glavis-ringworld': { ground: '#66748c', layers: [['#2b3448', 0.3, 0.05, 0.45], specks('#ffd98a', 0.28)], outline: hoop, features: [innerSun] },
  kalevala: { ground: '#3a6478', air: '#c0e0d8', layers: [land('#4f8f5a', 0.52), specks('#8a9490', 0.22), clouds(0.4, '#e2eaea')], features: [caps] },
}));

function hash(id: string): number {
  return [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99_991, 7);
}

/** A planet for a custom base, always the same for the same id. */
function derive(seed: number): Planet {
  const colour = (turn: number, light: number) => `hsl(${(seed + turn) % 360},55%,${light}%)`;
  return {
    ground: colour(0, 38),
    air: colour(20, 75),
    layers: [(seed % 3 ? land : bands)(colour(70, 52)), clouds(0.25)],
    features: [[], [ring(colour(40, 82))], [moon(colour(180, 80))], [caps]][seed % 4],
  };
}

/** The address of a base's picture. As an image, its noise is painted only once. */
export function planetImage(id: string): string {
  const seed = hash(id);
  return `data:image/svg+xml,${encodeURIComponent(svgOf(planets.get(id) ?? derive(seed), seed % 900))}`;
}
