import { MediaQuery } from 'svelte/reactivity';
import type { Rules } from '../api/types';
import type { Wishes } from '../screens/matchups';
import { recall } from './storage';

export const languages = { en: 'English', es: 'Español' };
export type Language = keyof typeof languages;

/** How long each of the opponent's moves stays on the table, in milliseconds. */
export const paces = { slow: 1500, normal: 850, fast: 380, instant: 0 };
export type Speed = keyof typeof paces;

interface Settings extends Wishes {
  language: Language;
  speed: Speed;
  warnings: boolean;
  sound: boolean;
  notifications: boolean;
  /** The choices for a new game, as last made. An empty one means the server's default. */
  name: string;
  opponent: string;
  /** The computer's level, kept while the opponent is a person. */
  level: string;
  rules: Rules;
  /** Empty for none. */
  clock: string;
}

const reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');
const smallScreen = new MediaQuery('(max-width: 999px), (max-height: 559px)');
const wideScreen = new MediaQuery('(orientation: landscape) and (min-width: 560px)');

function browserLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => code in languages) ?? 'en';
}

export const usualSettings = (): Settings => ({
  language: browserLanguage(),
  speed: reducedMotion.current ? 'instant' : 'normal',
  warnings: true,
  sound: false,
  notifications: false,
  name: '',
  side: '',
  rival: '',
  pool: '',
  neutrals: '',
  starter: '',
  opponent: '',
  level: '',
  rules: {},
  clock: '',
});

export const settings: Settings = $state({ ...usualSettings(), ...recall<Settings>('settings') });

/** It stands outside the screens, so that it stays open when the language changes. */
export const settingsDialog = $state({ open: false });

export const display = {
  /** The layout for phones, and for desktops zoomed far in. */
  get compact() {
    return smallScreen.current;
  },
  /** The compact layout for a phone on its side. */
  get sideways() {
    return smallScreen.current && wideScreen.current;
  },
  /** How long a card takes to cross the table, in milliseconds; 0 when nothing may move. */
  get motion() {
    return reducedMotion.current ? 0 : Math.min(paces[settings.speed] * 0.7, 420);
  },
};
