declare module 'virtual:game-icons' {
  /** SVG path data in a box of 512, by icon name. */
  const outlines: Record<string, string>;
  export default outlines;
}
