/** Every picture is painted from these, which keeps the set in one style. */
const paints = {
  white: '#f4f6fa',
  silver: '#c5ceda',
  steel: '#8b98ab',
  slate: '#59657a',
  coal: '#394154',
  ink: '#12151f',
  bone: '#e9dfc6',
  sand: '#d3b884',
  tan: '#b08a5a',
  brown: '#7f5636',
  umber: '#4a3226',
  gold: '#f0bf45',
  orange: '#ee8434',
  rust: '#b4552f',
  red: '#d23c37',
  wine: '#7f2a3a',
  violet: '#7d5bb0',
  navy: '#2c4577',
  blue: '#3f7fd6',
  sky: '#86bde8',
  teal: '#3d9c9a',
  green: '#5c9560',
  sage: '#a3bd84',
  olive: '#6f7657',
  fair: '#f2c9a6',
  bronze: '#cf9a6c',
  dark: '#93603f',
};

/** Translucent, to model whatever lies under them. */
const glazes = { shade: '#1a0c1c42', shine: '#ffffff59' };

/** Blades, engines and lamps. */
export const lights = {
  red: '#ff3b3b',
  amber: '#ffb030',
  green: '#4cf06a',
  blue: '#45b4ff',
  violet: '#c060ff',
  white: '#dfeaff',
};

export type Colour = keyof typeof paints | keyof typeof glazes;
export type Light = keyof typeof lights;

export const colours: Record<Colour, string> = { ...paints, ...glazes };

/** The darker line round a shape of this colour. */
export function edgeOf(colour: Colour): string {
  if (colour in glazes) return 'none';
  const channel = (at: number) => Math.round(parseInt(colours[colour].slice(at, at + 2), 16) * 0.5);
  return `rgb(${channel(1)},${channel(3)},${channel(5)})`;
}
