import type { IconName } from '../art/Icon.svelte';

/** What is one step away from the home screen: the address, the icon and the key of the name. */
export const places: [path: string, icon: IconName, key: string][] = [
  ['campaign', 'globe', 'challenge.campaign'],
  ['puzzles', 'hint', 'challenges.tab.puzzles'],
  ['mine', 'chart', 'places.mine'],
  ['board', 'search', 'board.title'],
  ['workshop', 'deck', 'workshop.title'],
  ['backup', 'shield', 'places.backup'],
];
