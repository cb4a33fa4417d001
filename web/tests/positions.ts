const ships = [
  'mon-calamari-cruiser',
  'rebel-transport',
  'hammerhead-corvette',
  'nebulon-b-frigate',
  'blockade-runner',
  'c-roc-cruiser',
  'blockade-runner',
];

/** 15 cards in play, 7 ships a side and 10 cards in hand. */
export const crowded = {
  rules: { preset: 'official' },
  force: 1,
  resources: 5,
  row: [
    'x-wing',
    'at-at',
    'jabba-the-hutt',
    'scout-trooper',
    'quarren-mercenary',
    'moff-jerjerrod',
  ],
  galaxy_deck: ['tie-bomber', 'at-st'],
  rebel: {
    base: 'yavin-iv',
    damage: 5,
    lost: ['dantooine'],
    deck: ['alliance-shuttle', 'rebel-trooper'],
    hand: [
      'alliance-shuttle',
      'princess-leia',
      'hammerhead-corvette',
      'temple-guardian',
      'duros-spy',
      'y-wing',
      'u-wing',
      'b-wing',
      'lobot',
      'ig-88',
    ],
    play: [
      ...ships,
      'luke-skywalker',
      'rebel-trooper',
      'han-solo',
      'alliance-shuttle',
      'snowspeeder',
      'chewbacca',
      'jyn-erso',
      'dengar',
      'bossk',
      'x-wing',
      'hwk-290',
      'fang-fighter',
      'twilek-smuggler',
      'jawa-scavenger',
      'baze-malbus',
    ],
  },
  empire: {
    base: 'rodia',
    lost: ['lothal', 'kessel'],
    hand: Array(5).fill('imperial-shuttle'),
    discard: ['darth-vader'],
    play: [
      'star-destroyer',
      'star-destroyer',
      'imperial-carrier',
      'imperial-carrier',
      'gozanti-cruiser',
      'gozanti-cruiser',
      'gozanti-cruiser',
    ],
  },
};

/** Cards that fill the row up to six, at a price that keeps them there. */
export const dearCards = ['darth-vader', 'luke-skywalker', 'jabba-the-hutt', 'star-destroyer'];

/** A turn with something to play, to pick, to buy and to attack. */
export const shortTurn = {
  row: ['tie-fighter', 'y-wing', ...dearCards],
  galaxy_deck: ['at-at', 'at-st'],
  rebel: {
    hand: ['alliance-shuttle', 'temple-guardian', 'rebel-trooper'],
    deck: ['bossk', 'dengar', 'lobot', 'ig-88', 'x-wing'],
  },
};

/** The record of a game that is only dealt: the same cards, and the same bot's moves, every time. */
export const deal = (seed: number, rules: object = {}) => ({
  format: 'swdb-record',
  version: 1,
  seed: `${seed}`,
  bot_seed: `${seed}`,
  rules,
  moves: [],
});
